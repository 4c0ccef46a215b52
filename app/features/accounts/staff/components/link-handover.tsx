import { whatsappLink } from "~/lib/phone";
import { ShownOnce } from "~/ui/shown-once";
import { SocialIcon } from "~/ui/social-links";
import type { Handover } from "../handover.server";

/** A one-time link, with WhatsApp ready to carry it. */
export function LinkHandover({ handover }: { handover: Handover }) {
  const { name, url, message, whatsapp, mailedTo, hours } = handover;
  const lifetime = hours > 48 ? `${hours / 24} days` : `${hours} hours`;
  const chat = whatsapp
    ? whatsappLink(whatsapp, message)
    : `https://wa.me/?text=${encodeURIComponent(message)}`;
  return (
    <ShownOnce
      key={url}
      title={`Send this link to ${name}`}
      noun="link"
      secret={url}
      note={`Whoever opens it chooses the account's password. It works once, within ${lifetime}, and is not shown again.${mailedTo ? ` It is also on its way to ${mailedTo}.` : ""}`}
    >
      <a href={chat} target="_blank" rel="noreferrer" className="button">
        <SocialIcon network="whatsapp" /> Send by WhatsApp
      </a>
    </ShownOnce>
  );
}
