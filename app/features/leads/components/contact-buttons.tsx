import { Mail, Phone } from "lucide-react";
import { useState } from "react";
import { phoneLink, whatsappLink } from "~/lib/phone";
import { Dialog } from "~/ui/dialog";
import { isPlainClick } from "~/ui/dialog-link";
import { TextArea } from "~/ui/form/text-fields";
import { SocialIcon } from "~/ui/social-links";
import type { LeadRow } from "../lead-rows.server";

const newTab = { target: "_blank", rel: "noreferrer" };

/** Call, WhatsApp and email. The way that the lead asked for stands out. */
export function ContactButtons({ lead }: { lead: LeadRow }) {
  const { name, phone, email, contactMode, whatsappDraft } = lead;
  const [isWriting, setWriting] = useState(false);
  const preferred = phone ? (contactMode ?? "Phone_call") : "Email";
  const look = (mode: string) =>
    `${mode === preferred ? "button" : "button-outline"} grow px-3 sm:px-4`;
  const whom = <span className="sr-only"> {name}</span>;
  return (
    <>
      {phone && (
        <>
          <a href={phoneLink(phone)} className={look("Phone_call")}>
            <Phone size={18} /> Call{whom}
          </a>
          <a
            {...newTab}
            href={whatsappLink(phone, whatsappDraft)}
            aria-haspopup="dialog"
            onClick={(event) => {
              if (!isPlainClick(event)) return;
              event.preventDefault();
              setWriting(true);
            }}
            className={look("WhatsApp")}
          >
            <SocialIcon network="whatsapp" /> WhatsApp{whom}
          </a>
          {isWriting && <WhatsappDraft {...{ lead, phone }} onClose={() => setWriting(false)} />}
        </>
      )}
      {email && (
        <a
          href={`mailto:${email}`}
          aria-label={`Email ${name}`}
          className={`${look("Email")} grow-0`}
        >
          <Mail size={18} /> <span className="max-sm:hidden">Email</span>
        </a>
      )}
    </>
  );
}

function WhatsappDraft({
  lead,
  phone,
  onClose,
}: {
  lead: LeadRow;
  phone: string;
  onClose(): void;
}) {
  const [message, setMessage] = useState(lead.whatsappDraft);
  return (
    <Dialog title={`Message to ${lead.name}`} onClose={onClose}>
      <TextArea
        name="message"
        label="Message"
        hint="WhatsApp opens with it, ready to send."
        lang={lead.locale}
        rows={6}
        maxLength={2000}
        defaultValue={lead.whatsappDraft}
        onChange={(event) => setMessage(event.target.value)}
      />
      <a
        {...newTab}
        href={whatsappLink(phone, message)}
        onClick={onClose}
        data-autofocus
        className="button mt-4 w-full"
      >
        <SocialIcon network="whatsapp" /> Open WhatsApp
      </a>
    </Dialog>
  );
}
