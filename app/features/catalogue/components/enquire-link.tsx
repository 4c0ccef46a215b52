import { createContext, type ReactNode, use } from "react";
import type { ItemRef } from "~/lib/vocabulary";
import { m } from "~/paraglide/messages.js";
import { DialogLink } from "~/ui/dialog-link";

export type EnquiryItem = ItemRef & { title: string };

/** Opens the site's one enquiry popup. The site's frame provides it. */
export const OpenEnquiryContext = createContext<(item?: EnquiryItem) => void>(() => {});

export function enquiryPath(item?: ItemRef): string {
  return item ? `/enquire?itemKind=${item.kind}&itemId=${item.id}` : "/enquire";
}

interface EnquireLinkProps {
  item?: EnquiryItem;
  className?: string;
  onOpen?(): void;
  children?: ReactNode;
}

export function EnquireLink({ item, className = "button", onOpen, children }: EnquireLinkProps) {
  const openEnquiry = use(OpenEnquiryContext);
  function open() {
    onOpen?.();
    openEnquiry(item);
  }
  return (
    <DialogLink to={enquiryPath(item)} onOpen={open} rel="nofollow" className={className}>
      {children ?? m.enquire_now()}
    </DialogLink>
  );
}
