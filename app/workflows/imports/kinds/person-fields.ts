// The fields that leads and students share.
import { personName } from "~/features/people/profile-rules";
import { dayOf } from "~/lib/dates";
import { instantAt } from "~/lib/days";
import { text } from "~/lib/fields";
import type { Moment } from "~/platform/tables/read-dates";
import { choiceCell, emailCell, momentCell, phoneCell } from "~/platform/tables/read-values";
import { field, type ValuesOf } from "../import-kind";

const namePart = text({ max: 50 });

export const nameFields = {
  name: field(
    "Name",
    personName(),
    "full name, student name, name of student, name of the student, lead name, candidate name, customer name, contact name, student, नाम, पूरा नाम, छात्र का नाम",
  ),
  firstName: field("First name", namePart, "given name, fname, पहला नाम"),
  middleName: field("Middle name", namePart),
  lastName: field("Last name", namePart, "surname, family name, lname, उपनाम"),
};

export const contactFields = {
  phone: field(
    "Phone",
    phoneCell,
    `mobile, mobile number, mobile no, mobile phone, phone number, phone no, mob, mob no, ph no,
    contact number, contact no, student mobile, student phone, phone1, mobile1, phone2, telephone, tel, cell, contact,
    मोबाइल, मोबाइल नंबर, फ़ोन, फ़ोन नंबर`,
  ),
  whatsapp: field("WhatsApp", phoneCell, "whatsapp number, whatsapp no"),
  email: field("Email", emailCell, "email address, email id, mail, mail id, student email, ईमेल"),
  language: field(
    "Language",
    choiceCell({ en: "English", hi: "Hindi" }, { hi: ["हिन्दी", "हिंदी"] }),
    "locale, preferred language, भाषा",
  ),
};

/** By the zone that is furthest ahead, so that a file from anywhere may say today. */
export const pastMomentCell = momentCell.refine(
  ({ day }) => day <= dayOf(new Date(), "Pacific/Kiritimati"),
  "This date is in the future",
);

export function nameIn({ name, firstName, middleName, lastName }: ValuesOf<typeof nameFields>) {
  // Beside a column of surnames, "Name" holds the first name or the whole.
  const given = name ?? [firstName, middleName].filter(Boolean).join(" ");
  const isWhole = !lastName || name?.toLowerCase().endsWith(` ${lastName.toLowerCase()}`);
  return (isWhole ? given : `${given} ${lastName}`.trim()) || undefined;
}

export function instantOf({ day, time, offset }: Moment, timeZone: string): Date {
  return offset ? new Date(`${day}T${time}${offset}`) : instantAt(day, time, timeZone);
}
