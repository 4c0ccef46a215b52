import { emailsOfRoles } from "~/features/accounts/logins.server";
import { realEmail } from "~/features/accounts/real-email";
import { findItem } from "~/features/catalogue/find-item.server";
import { companySettings } from "~/features/company/company-settings.server";
import { describeEnquiry } from "~/features/leads/describe-enquiry";
import { honeypotField } from "~/features/leads/enquiry-options";
import { originOfEnquiry } from "~/features/leads/enquiry-origin";
import { contactEnquiry, type EnquiryInput, quickEnquiry } from "~/features/leads/enquiry-schemas";
import { tieLeadToLogin } from "~/features/leads/people/lead-person.server";
import { recordEnquiry } from "~/features/leads/record-enquiry.server";
import { m } from "~/paraglide/messages.js";
import { queueMail } from "~/platform/mail/queue-mail";
import { type Context, type ContextFor, command } from "~/platform/operation";

export const sendEnquiry = command({
  name: "send-enquiry",
  summary: "Ask to be called back, about an item or in general",
  access: "visitor",
  input: quickEnquiry,
  run: receiveEnquiry,
});

export const sendContactEnquiry = command({
  name: "send-contact-enquiry",
  summary: "Send the contact form",
  access: "visitor",
  input: contactEnquiry,
  run: receiveEnquiry,
});

async function receiveEnquiry(input: EnquiryInput, context: ContextFor<"visitor">) {
  const { db, locale, client, config, actor } = context;
  const { itemKind, itemId, page, landing, referrer, [honeypotField]: bait, ...answers } = input;
  const thanks = { message: m.enquiry_thanks() };
  // A spam program is thanked like anyone else, so that it learns nothing.
  if (bait !== undefined) return thanks;

  const item = itemKind && itemId && (await findItem(db, { kind: itemKind, id: itemId }));
  const refererHeader = client.headers.get("referer");
  const enquiry = {
    ...answers,
    ...(item && { itemKind, itemId, itemTitle: item.title.en }),
    ...originOfEnquiry({ page, landing, referrer, refererHeader }, config.ownOrigins),
    locale,
  };
  const lead = await recordEnquiry(context, enquiry);
  if (actor) await tieLeadToLogin(context, actor.personId);
  await tellStaff(context, enquiry, lead);
  return thanks;
}

async function tellStaff(
  context: Context,
  enquiry: Parameters<typeof describeEnquiry>[0],
  { leadId, isNewLead, owner }: Awaited<ReturnType<typeof recordEnquiry>>,
) {
  const company = await companySettings.read(context.db);
  const recipients = new Set(await emailsOfRoles(context.db, ["owner", "admin"]));
  if (!company.sampleContacts) recipients.add(company.supportEmail);
  const ownersEmail = owner && realEmail(owner.email);
  if (ownersEmail) recipients.add(ownersEmail);

  const { name, itemTitle } = enquiry;
  for (const to of recipients) {
    await queueMail(context, {
      to,
      replyTo: enquiry.email,
      sender: company.name,
      locale: "en",
      subject: `New enquiry from ${name}${itemTitle ? ` about ${itemTitle}` : ""}`,
      paragraphs: [
        isNewLead ? "This is their first enquiry." : "They have enquired before.",
        owner ? `The lead is with ${owner.name}.` : "The lead is unassigned.",
      ],
      facts: describeEnquiry(enquiry),
      action: {
        label: "Open the lead",
        url: `${context.config.publicUrl}/adminpannel/leads/${leadId}`,
      },
    });
  }
}
