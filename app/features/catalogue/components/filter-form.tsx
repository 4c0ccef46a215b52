import { type ReactNode, useEffect, useRef } from "react";
import { Form, useLocation, useNavigationType, useSubmit } from "react-router";

const typingPauseMs = 250;

/** Search and filters that live in the address. With scripts they apply as they are changed. */
export function FilterForm({ className, children }: { className: string; children: ReactNode }) {
  const { pathname, search, state } = useLocation();
  const submit = useSubmit();
  const form = useRef<HTMLFormElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const isOwnChange = useNavigationType() === "REPLACE" && state === "filtering";
  const options = { replace: true, preventScrollReset: true, state: "filtering" };

  // When something else changes the address, such as a menu or Back, the controls follow it.
  const applied = useRef(search);
  useEffect(() => {
    if (applied.current !== search && !isOwnChange) form.current?.reset();
    applied.current = search;
  }, [search, isOwnChange]);
  useEffect(() => () => clearTimeout(timer.current), []);

  function apply({ target }: { target: EventTarget }) {
    const isTyping = target instanceof HTMLInputElement && target.type === "search";
    clearTimeout(timer.current);
    timer.current = setTimeout(() => submit(form.current, options), isTyping ? typingPauseMs : 0);
  }

  return (
    <search>
      <Form
        ref={form}
        action={pathname}
        {...options}
        onChange={apply}
        // A pause that is still running would send this search again, over wherever the visitor goes next.
        onSubmit={() => clearTimeout(timer.current)}
        className={className}
      >
        {children}
      </Form>
    </search>
  );
}
