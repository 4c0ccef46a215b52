import { contactTimes, interests, skillLevels } from "~/features/leads/enquiry-options";
import type { NewEnquiry } from "~/features/leads/record-enquiry.server";
import type { Translated } from "~/lib/locale";
import type { Identity } from "../identities";
import type { Seeding } from "../seeding";
import { type Channel, campaignOn } from "./channels";
import { enquiryMessages } from "./wording";

export interface Enquirer {
  identity: Identity;
  channel: Channel;
  course: { id: number; title: Translated };
}

/** Most come from a course's page, the others from the home page's popup. */
export function makeEnquiry(
  { chance, calendar }: Seeding,
  { identity, channel, course }: Enquirer,
  day: string,
  minute: number,
): NewEnquiry & { createdAt: Date } {
  const { name, email, phone, locale } = identity;
  const subject = chance.happens(0.7)
    ? {
        itemKind: "course" as const,
        itemId: course.id,
        itemTitle: course.title.en,
        page: `/courses/courseDetails/${course.id}`,
      }
    : { interest: chance.pick(Object.keys(interests)), page: "/" };
  return {
    name,
    email,
    phone,
    locale,
    ...subject,
    skillLevel: chance.pick(["Beginner", ...Object.keys(skillLevels)]),
    contactMode: chance.weighted({ Phone_call: 5, WhatsApp: 4, Email: 1 }),
    contactTime: chance.happens(0.7) ? chance.pick(Object.keys(contactTimes)) : null,
    heardFrom: channel.heardFrom,
    message: chance.happens(0.35) ? chance.pick(enquiryMessages[locale]) : null,
    agreedToTerms: true,
    referrer: channel.referrer,
    campaign: campaignOn(day, channel),
    createdAt: calendar.past(day, minute),
  };
}
