import { type MouseEvent, useEffect, useRef } from "react";
import type { FormFailure } from "~/lib/form-failure";

interface ErrorSummaryProps {
  failure: FormFailure;
  formId: string;
  labelOf?(name: string): string | undefined;
}

/** Takes the focus after each refusal, and links to every field that needs mending. */
export function ErrorSummary({ failure, formId, labelOf }: ErrorSummaryProps) {
  const ref = useRef<HTMLDivElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each new refusal moves the focus
  useEffect(() => {
    // After the router has scrolled to the top, as it does on every submission.
    const frame = requestAnimationFrame(() => ref.current?.focus());
    return () => cancelAnimationFrame(frame);
  }, [failure]);

  return (
    <div
      ref={ref}
      role="alert"
      tabIndex={-1}
      // biome-ignore lint/a11y/noAutofocus: without scripts, this is what brings the errors into view
      autoFocus
      className="col-span-full w-full rounded-control border-2 border-danger bg-card p-4 text-danger"
    >
      <p className="font-semibold">{failure.message}</p>
      <ul className="text-small">
        {Object.entries(failure.errors).map(([name, [message]]) => (
          <li key={name}>
            <a
              href={`#${formId}${name}`}
              onClick={focusField}
              className="inline-block py-1 underline underline-offset-3"
            >
              {[labelOf?.(name), message].filter(Boolean).join(": ")}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Following the link would count as a change of page, which clears the errors. */
function focusField(event: MouseEvent<HTMLAnchorElement>) {
  event.preventDefault();
  const field = document.getElementById(decodeURIComponent(event.currentTarget.hash.slice(1)));
  field?.scrollIntoView({ block: "center" });
  field?.focus({ preventScroll: true });
}
