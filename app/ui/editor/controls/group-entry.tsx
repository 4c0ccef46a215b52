import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useField, useFormState } from "../../form/form-state";

interface GroupEntryProps {
  name: string;
  label: string;
  title: string;
  isNew: boolean;
  buttons: ReactNode;
  children: ReactNode;
}

/** Its fields are made when it is first opened, so a long course starts with no editors at all. */
export function GroupEntry({ name, label, title, isNew, buttons, children }: GroupEntryProps) {
  const { failure } = useFormState();
  const { id, error } = useField(name);
  const hasErrors = Object.keys(failure?.errors ?? {}).some((path) =>
    `${path}.`.startsWith(`${name}.`),
  );
  const [state, setState] = useState<"unopened" | "open" | "closed">(isNew ? "open" : "unopened");
  const panel = useRef<HTMLFieldSetElement>(null);
  const isOpen = state === "open";

  useEffect(() => {
    if (failure && hasErrors) setState("open");
  }, [failure, hasErrors]);

  useEffect(() => {
    if (isNew)
      panel.current?.querySelector<HTMLElement>("input, textarea, select, button")?.focus();
  }, [isNew]);

  return (
    <li className={`rounded-control border bg-card ${hasErrors ? "border-danger" : ""}`}>
      <div
        className={`flex flex-wrap items-center rounded-control bg-page ${isOpen ? "rounded-b-none border-b" : ""}`}
      >
        <button
          type="button"
          id={id}
          aria-expanded={isOpen}
          onClick={() => setState(isOpen ? "closed" : "open")}
          className="flex min-h-11 min-w-0 flex-1 basis-32 items-center gap-2 rounded-control py-1 pl-2 text-left leading-tight -outline-offset-3"
        >
          <ChevronRight size={18} className={isOpen ? "rotate-90" : ""} />
          <span className="min-w-0 gap-2 sm:flex sm:items-baseline">
            <span className="block flex-none text-caption text-quiet">{label}</span>{" "}
            <span className="line-clamp-2 font-semibold">{title}</span>
          </span>
        </button>
        {/* A phone has no room for them beside a title. */}
        <div className={isOpen ? "max-sm:w-full max-sm:border-t" : "max-sm:hidden"}>{buttons}</div>
      </div>
      {error && <p className="px-3 pt-2 font-semibold text-danger">{error}</p>}
      {state !== "unopened" && (
        <fieldset
          ref={panel}
          aria-label={label}
          hidden={!isOpen}
          className="grid min-w-0 grid-cols-1 gap-5 p-2 pb-3 sm:grid-cols-2 sm:p-4"
        >
          {children}
        </fieldset>
      )}
    </li>
  );
}
