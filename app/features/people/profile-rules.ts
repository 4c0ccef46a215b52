// The rules for a person's details, under the names of their columns. Wrap one in `optional`
// where a form does not insist on it.
import { z } from "zod";
import { checkbox, choice, email, optional, phone, text, tidy } from "~/lib/fields";
import { toAsciiDigits } from "~/lib/phone";
import { parseDay } from "~/lib/typed-day";
import { m } from "~/paraglide/messages.js";
import { isMinor, today } from "./age";
import { day } from "./day-rule";
import { type Gender, genders } from "./genders";
import { parseState, stateNames } from "./states";

const nameMinimums = { 2: m.person_name_min_2, 3: m.person_name_min_3, 5: m.person_name_min_5 };
const addressMinimums = { 5: m.person_address_min_5, 10: m.person_address_min_10 };

export const personName = (min: keyof typeof nameMinimums = 2) =>
  text({ required: m.field_name_required, min: [min, nameMinimums[min]], max: 100 });

export const address = (min?: keyof typeof addressMinimums) =>
  text({ required: m.person_address_required, min: min && [min, addressMinimums[min]], max: 300 });

export const gender = (offered: readonly Gender[] = genders) =>
  choice(offered, m.person_gender_required, m.person_gender_invalid);

const state = z.preprocess(
  (typed) => (typeof typed === "string" && parseState(typed)) || typed,
  choice(stateNames, m.person_state_required, m.person_state_invalid),
);

const pincode = text({ required: m.person_pincode_required })
  .overwrite((typed) => toAsciiDigits(typed).replace(/[ -]/g, ""))
  .refine((digits) => /^\d{6}$/.test(digits), { error: () => m.person_pincode_invalid() });

function asNumber(value: unknown): unknown {
  const typed = tidy(value);
  if (typeof typed !== "string") return typed;
  const figure = /^(-?\d+(?:\.\d+)?)\s*(?:years?|yrs?|साल|वर्ष)?$/i.exec(toAsciiDigits(typed));
  return figure ? Number(figure[1]) : typed;
}

const experience = z
  .number({ error: () => m.person_experience_invalid() })
  .min(0, { error: () => m.person_experience_negative() })
  .max(80, { error: () => m.person_experience_invalid() });

const graduationYear = z
  .int({ error: () => m.person_year_invalid() })
  .min(1900, { error: () => m.person_year_invalid() })
  .refine((year) => year <= Number(today().slice(0, 4)), { error: () => m.person_year_future() });

/** A year past those that `parseDay` reads. */
const farYear = /\b(2[1-9]|[3-9]\d)\d\d\b/;

const dob = day(m.person_dob_required, (typed) =>
  farYear.test(typed) ? m.person_dob_future() : m.field_date_invalid(),
).refine((born) => born <= today(), { error: () => m.person_dob_future() });

export const personalRules = {
  name: personName(),
  phone: phone(),
  whatsapp: phone({ required: m.person_whatsapp_required, invalid: m.field_whatsapp_invalid }),
  dob,
  gender: gender(),
  address: address(),
  city: text({ required: m.person_city_required, max: 100 }),
  state,
  pincode,
};

export const studentRules = {
  education: text({ required: m.person_education_required }),
  schoolName: text({ required: m.person_school_required }),
  endingDate: day(m.person_ending_date_required),
};

export const teacherRules = {
  jobTitle: text({ required: m.person_job_title_required }),
  subjects: z.preprocess(
    (typed) => z.array(z.string()).safeParse(typed).data?.join(", ") ?? typed,
    text({ required: m.person_subjects_required, max: 300 }),
  ),
  experience: optional(z.preprocess(asNumber, experience)),
  currentJob: text({ required: m.person_current_job_required }),
  degree: text({ required: m.person_degree_required }),
  studyField: text({ required: m.person_study_field_required }),
  university: text({ required: m.person_university_required }),
  graduationYear: optional(z.preprocess(asNumber, graduationYear)),
};

export const guardianRules = {
  guardianName: optional(personName()),
  guardianPhone: optional(phone()),
  guardianEmail: optional(email()),
  guardianConsent: checkbox(),
};

const guardianNeeds = {
  guardianName: m.person_guardian_name_required,
  guardianPhone: m.person_guardian_phone_required,
  guardianConsent: m.person_guardian_consent_required,
};

/** For the `.check()` of an object with `dob` and `guardianRules`. */
export const guardianIfMinor = z.superRefine<
  { dob?: string } & Partial<Record<keyof typeof guardianNeeds, unknown>>
>(
  (details, context) => {
    const born = typeof details.dob === "string" && parseDay(details.dob);
    if (!born || born > today() || !isMinor(born)) return;
    for (const [field, message] of Object.entries(guardianNeeds)) {
      if (details[field as keyof typeof guardianNeeds]) continue;
      context.addIssue({ code: "custom", path: [field], message: message() });
    }
  },
  // Even when other fields are wrong, so that all the errors show at once.
  { when: ({ value }) => !!value && typeof value === "object" },
);
