import { type RefObject, useEffect, useRef } from "react";
import { useFormState } from "../form/form-state";
import { writeDraft } from "./draft-store";

/** Stops the form around `fields` from being sent while it is held, and clears its draft once saved. */
export function useSending(
  fields: RefObject<HTMLFieldSetElement | null>,
  draftKey: string,
  { isHeld }: { isHeld: boolean },
) {
  const { failure } = useFormState();
  const wasSent = useRef(false);

  useEffect(() => {
    const form = fields.current?.form;
    function onSubmit(event: SubmitEvent) {
      if (isHeld) event.preventDefault();
      // A preview goes to a new tab, past the router, and saves nothing.
      else if (event.submitter?.hasAttribute("formtarget")) event.stopPropagation();
      else wasSent.current = true;
    }
    form?.addEventListener("submit", onSubmit);
    return () => form?.removeEventListener("submit", onSubmit);
  }, [fields, isHeld]);

  useEffect(() => {
    if (failure) wasSent.current = false;
  }, [failure]);

  // Any redirect takes the form off the page, also the one that an expired login gets.
  useEffect(
    () => () => {
      if (wasSent.current && !window.location.pathname.endsWith("/login"))
        writeDraft(draftKey, undefined);
    },
    [draftKey],
  );
}
