import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { m } from "~/paraglide/messages.js";

interface DialogProps {
  title: string;
  description?: string;
  onClose(): void;
  /** Its width and place; the default is a small box in the middle. */
  className?: string;
  /** Leave it off for a form, where a stray tap would lose what was typed. */
  closeOnBackdrop?: boolean;
  children: ReactNode;
}

/**
 * A modal that is open for as long as it is rendered. The browser keeps focus inside it and closes
 * it on Escape. Mark the control that should have focus first with `data-autofocus`.
 */
export function Dialog(props: DialogProps) {
  const { title, description, onClose, className = "my-auto max-w-md", children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    ref.current?.showModal();
    ref.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // The browser returns focus when a dialog is closed, but not when it is removed.
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way, and is built in
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && onClose()}
      onClick={(event) => props.closeOnBackdrop && event.target === ref.current && onClose()}
      className={`mx-auto w-[calc(100%-1.5rem)] rounded-card bg-card text-text shadow-raised backdrop:bg-deep/70 ${className}`}
    >
      <div className="p-5 sm:p-6">
        <div className="mb-4 flex items-start justify-between gap-4">
          <div className="min-w-0">
            <h2 id={titleId} className="text-title">
              {title}
            </h2>
            {description && <p className="text-small text-quiet">{description}</p>}
          </div>
          <button
            type="button"
            onClick={onClose}
            aria-label={m.close_dialog()}
            className="icon-button -m-2"
          >
            <X />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
