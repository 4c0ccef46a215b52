import { z } from "zod";
import { checkbox, choice, email, id, optional, phone, text } from "~/lib/fields";
import { itemKinds } from "~/lib/vocabulary";
import { m } from "~/paraglide/messages.js";
import {
  contactModes,
  contactTimes,
  heardFromOptions,
  honeypotField,
  interests,
  skillLevels,
} from "./enquiry-options";

/** Filled in by the page, not the visitor, so a bad value is dropped and the enquiry still counts. */
const unseen = <Schema extends z.ZodType>(schema: Schema) => optional(schema).catch(undefined);

export const itemFields = { itemKind: unseen(choice(itemKinds)), itemId: unseen(id()) };

const hiddenFields = {
  ...itemFields,
  /** Where the form was opened, where the visit began, and the site that led there. */
  page: unseen(text({ max: 2000 })),
  landing: unseen(text({ max: 2000 })),
  referrer: unseen(text({ max: 2000 })),
  [honeypotField]: optional(z.unknown()),
};

export const quickEnquiry = z.object({
  name: text({ required: m.field_name_required, min: [2, m.enquiry_name_short] }),
  phone: phone(),
  email: email(),
  ...hiddenFields,
});

export const contactEnquiry = z
  .object({
    name: text({ required: m.contact_name_required, min: [2, m.contact_name_short] }),
    email: email(),
    phone: phone(),
    contactMode: choice(Object.keys(contactModes), m.contact_mode_required),
    interest: choice(Object.keys(interests), m.contact_interest_required),
    skillLevel: optional(choice(Object.keys(skillLevels))),
    message: text({ required: m.contact_query_required, max: 5000, multiline: true }),
    heardFrom: choice(Object.keys(heardFromOptions), m.contact_heard_required),
    contactTime: choice(Object.keys(contactTimes), m.contact_time_required),
    agreedToTerms: checkbox(),
    ...hiddenFields,
  })
  .refine(({ interest, skillLevel }) => interest === "Website" || skillLevel, {
    path: ["skillLevel"],
    error: () => m.contact_skill_required(),
    // Reported together with the other fields' errors, not after they are mended.
    when: ({ value }) => typeof value === "object" && value !== null,
  });

export type EnquiryInput = z.output<typeof quickEnquiry> & Partial<z.output<typeof contactEnquiry>>;
