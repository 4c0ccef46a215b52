import type { ComponentProps, MouseEvent } from "react";
import { useHref } from "react-router";

interface DialogLinkProps extends Omit<ComponentProps<"a">, "href" | "onClick"> {
  /** A page that does the same job, for before scripts load and for "open in a new tab". */
  to: string;
  onOpen(): void;
}

export function isPlainClick({ button, metaKey, ctrlKey, shiftKey, altKey }: MouseEvent): boolean {
  return button === 0 && !(metaKey || ctrlKey || shiftKey || altKey);
}

/** Opens a dialog where it can, and is an ordinary link where it cannot. */
export function DialogLink({ to, onOpen, ...anchor }: DialogLinkProps) {
  return (
    <a
      {...anchor}
      href={useHref(to)}
      aria-haspopup="dialog"
      onClick={(event) => {
        if (!isPlainClick(event)) return;
        event.preventDefault();
        onOpen();
      }}
    />
  );
}
