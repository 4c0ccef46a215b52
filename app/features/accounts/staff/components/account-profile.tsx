import type { ReactNode } from "react";
import { genderLabels } from "~/features/people/genders";
import { formatInstant } from "~/lib/dates";
import { formatPhone, phoneLink } from "~/lib/phone";
import { FactList } from "~/ui/fact-list";
import { Panel } from "~/ui/panel";
import type { Account } from "../get-account.server";

const day = (value: string | null) =>
  value && formatInstant(new Date(value), { style: "date", locale: "en", timeZone: "UTC" });

const dial = (phone: string | null) =>
  phone && (
    <a href={phoneLink(phone)} className="link">
      {formatPhone(phone)}
    </a>
  );

function groupsOf(person: Account): Record<string, Record<string, ReactNode>> {
  const { address, city, state, pincode, experience } = person;
  return {
    Profile: {
      Phone: dial(person.phone),
      WhatsApp: person.whatsapp && formatPhone(person.whatsapp),
      Email: person.email,
      "Date of birth": day(person.dob),
      Gender: person.gender && genderLabels[person.gender](),
      Address: [address, city, state, pincode].filter(Boolean).join(", "),
      Language: person.locale === "hi" ? "Hindi" : "English",
    },
    Guardian: {
      Name: person.guardianName,
      Phone: dial(person.guardianPhone),
      Email: person.guardianEmail,
    },
    Studies: {
      Education: person.education,
      "School or college": person.schoolName,
      "Ending date": day(person.endingDate),
    },
    Teaching: {
      "Job title": person.jobTitle,
      "Current job": person.currentJob,
      Subjects: person.subjects,
      "Years of experience": experience === null ? null : String(experience),
      Degree: person.degree,
      "Field of study": person.studyField,
      University: person.university,
      Graduated: person.graduationYear,
    },
  };
}

/** A card for each part of the profile that has anything in it. */
export function AccountProfile({ account }: { account: Account }) {
  return Object.entries(groupsOf(account)).map(([title, values]) => {
    const facts = Object.entries(values).flatMap(([label, value]) =>
      value ? { label, value } : [],
    );
    if (facts.length === 0) return null;
    return (
      <Panel key={title} title={title}>
        <FactList facts={facts} />
      </Panel>
    );
  });
}
