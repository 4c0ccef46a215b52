import { Link } from "react-router";
import type { EnquiryItem } from "~/features/catalogue/components/enquire-link";
import { m } from "~/paraglide/messages.js";
import { EmailField, HiddenField, PhoneField, TextField } from "~/ui/form/text-fields";
import { VisitFields } from "./visit-origin";

/** The short enquiry, as the popup and /enquire both ask it. */
export function EnquiryFields({ item, page }: { item?: EnquiryItem; page?: string }) {
  return (
    <>
      {item && (
        <p className="rounded-control bg-action-soft px-3 py-2 text-small font-medium text-action">
          {m.enquiry_about({ title: item.title })}
          <HiddenField name="itemKind" value={item.kind} />
          <HiddenField name="itemId" value={item.id} />
        </p>
      )}
      <TextField name="name" label={m.label_full_name()} autoComplete="name" data-autofocus />
      <PhoneField name="phone" label={m.label_phone()} />
      <EmailField name="email" label={m.label_email()} />
      <VisitFields page={page} />
      <p className="text-caption text-quiet">
        {m.enquiry_privacy()}{" "}
        <Link to="/privacypolicy" target="_blank" className="link">
          {m.nav_privacy()}
        </Link>
      </p>
    </>
  );
}
