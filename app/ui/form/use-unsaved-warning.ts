import { useCallback, useEffect, useRef } from "react";
import { useActionData, useBeforeUnload, useBlocker, useLocation } from "react-router";
import { isFormFailure } from "~/lib/form-failure";
import { m } from "~/paraglide/messages.js";

/**
 * Asks before a link, Back or a closing tab takes away what was typed and not yet saved. Spread the
 * result on an element around the form, or pass `isKnownUnsaved` where the form keeps track itself.
 * A page can use it once, as the router has one blocker.
 */
export function useUnsavedWarning(isKnownUnsaved?: boolean) {
  const isUnsaved = useRef(false);
  const { key } = useLocation();
  const wasRefused = isFormFailure(useActionData());

  // biome-ignore lint/correctness/useExhaustiveDependencies: a save shows as a new visit to the page
  useEffect(() => {
    isUnsaved.current = isKnownUnsaved ?? wasRefused;
  }, [key, wasRefused, isKnownUnsaved]);

  // Sending the form stays on its page, and the redirect after it is never blocked.
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      isUnsaved.current && currentLocation.pathname !== nextLocation.pathname,
  );
  useEffect(() => {
    if (blocker.state !== "blocked") return;
    // Later, since after Back the router is still returning to this page.
    const asking = setTimeout(() =>
      window.confirm(m.unsaved_warning()) ? blocker.proceed() : blocker.reset(),
    );
    return () => clearTimeout(asking);
  }, [blocker]);

  useBeforeUnload(
    useCallback((event) => {
      if (isUnsaved.current) event.preventDefault();
    }, []),
  );

  return {
    onInput() {
      isUnsaved.current = true;
    },
  };
}
