import { z } from "zod";
import { choice, email, optional, phone, text, tidy } from "~/lib/fields";
import { m } from "~/paraglide/messages.js";
import { optionalUpload } from "~/platform/files/upload-rules";
import {
  parseAadhaar,
  parseAccountNumber,
  parseIfsc,
  parseLicence,
  parsePan,
  parseVoterId,
} from "./identity-numbers";
import { type DocumentType, documentTypeLabels, memberDesignations } from "./member-options";

type Parser = (typed: string) => string | undefined;

const documentRules = new Map<unknown, { parse: Parser; invalid(): string }>([
  ["pan", { parse: parsePan, invalid: m.member_pan_invalid }],
  ["voter", { parse: parseVoterId, invalid: m.member_voter_invalid }],
  ["driving", { parse: parseLicence, invalid: m.member_licence_invalid }],
]);

/** Must come as text: a JSON number has lost its leading zeros, and a long one its last digits. */
function optionalNumber(parse: Parser, invalid: () => string) {
  const checked = z
    .string({ error: () => m.field_not_text() })
    .refine(parse, { error: () => invalid() })
    .overwrite((typed) => parse(typed) ?? typed);
  const tidyText = (value: unknown) => (typeof value === "number" ? value : tidy(value));
  return z.preprocess(tidyText, checked.optional()).optional();
}

export const applicationSchema = z
  .object({
    name: text({ required: m.member_name_required, min: [5, m.member_name_short] }),
    email: email(),
    phone: phone(),
    whatsapp: optional(phone({ invalid: m.field_whatsapp_invalid })),
    designation: optional(choice(Object.keys(memberDesignations))),
    address: optional(text({ max: 300, multiline: true })),
    aadhaar: optionalNumber(parseAadhaar, m.member_aadhaar_invalid),
    documentType: choice(
      Object.keys(documentTypeLabels) as DocumentType[],
      m.member_document_type_required,
    ),
    documentNumber: optional(text()),
    documentFile: optionalUpload("document"),
    accountHolder: optional(text()),
    accountNumber: optionalNumber(parseAccountNumber, m.member_account_invalid),
    ifsc: optionalNumber(parseIfsc, m.member_ifsc_invalid),
    bankName: optional(text()),
  })
  .superRefine(
    (application, issues) => {
      const rule = documentRules.get(application.documentType);
      if (!rule || typeof application.documentNumber !== "string") return;
      application.documentNumber = rule.parse(application.documentNumber);
      if (application.documentNumber) return;
      issues.addIssue({ code: "custom", path: ["documentNumber"], message: rule.invalid() });
    },
    // Reported together with the other fields' errors, not after they are mended.
    { when: ({ value }) => typeof value === "object" && value !== null },
  );

export type ApplicationInput = z.output<typeof applicationSchema>;
