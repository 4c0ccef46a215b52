import type { ReactNode } from "react";
import { whatsappLink } from "~/lib/phone";
import { m } from "~/paraglide/messages.js";

interface ChatLinkProps {
  whatsapp: string;
  /** The course or other item to name in the opening message. */
  about?: string;
  className?: string;
  children?: ReactNode;
}

/** Opens WhatsApp with the first message already typed. */
export function ChatLink({
  whatsapp,
  about,
  className = "button-outline",
  children,
}: ChatLinkProps) {
  const message = about ? m.chat_about({ title: about }) : m.chat_general();
  return (
    <a
      href={whatsappLink(whatsapp, message)}
      target="_blank"
      rel="noreferrer"
      className={className}
    >
      {children ?? m.chat_now()}
    </a>
  );
}
