import { Copy } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";

interface ShownOnceProps {
  title: string;
  /** Names the secret, as in "link" or "key". */
  noun: string;
  secret: string;
  note: ReactNode;
  /** Other ways to pass it on. */
  children?: ReactNode;
}

/** Shows staff a secret that the site keeps only a hash of, and takes the focus to it. */
export function ShownOnce({ title, noun, secret, note, children }: ShownOnceProps) {
  const titleId = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const [outcome, setOutcome] = useState("");
  useEffect(() => heading.current?.focus(), []);

  async function copy() {
    try {
      await navigator.clipboard.writeText(secret);
      setOutcome("Copied.");
    } catch {
      setOutcome(`The browser did not allow it. Select the ${noun} and copy it by hand.`);
    }
  }

  return (
    <section aria-labelledby={titleId} className="card border-l-4 border-l-accent p-4 sm:p-5">
      <h2 id={titleId} ref={heading} tabIndex={-1} className="text-title outline-none">
        {title}
      </h2>
      <p className="mt-1 max-w-prose text-quiet">{note}</p>
      <code className="my-4 block rounded-control bg-sunken p-3 text-caption break-all select-all">
        {secret}
      </code>
      <div className="flex flex-wrap items-center gap-2">
        {children}
        <button type="button" onClick={copy} className="button-outline">
          <Copy size={18} /> Copy {noun}
        </button>
        <p role="status" className="px-1 text-quiet">
          {outcome}
        </p>
      </div>
    </section>
  );
}
