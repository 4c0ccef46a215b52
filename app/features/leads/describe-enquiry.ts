import type { Campaign } from "~/lib/campaign";

type Answers = Partial<
  Record<
    | "itemTitle"
    | "interest"
    | "skillLevel"
    | "contactMode"
    | "contactTime"
    | "heardFrom"
    | "message"
    | "page"
    | "referrer",
    string | null
  >
>;

/** A stored option, such as `Phone_call`, as staff should read it. */
export function readableOption(option: string | null | undefined) {
  return option?.replace("UI_UX", "UI/UX").replaceAll("_", " ");
}

/** An enquiry as labelled lines, for the staff's mail and the lead's page alike. */
export function describeEnquiry(
  enquiry: Answers & Record<"name" | "phone" | "email" | "locale", string> & { campaign: Campaign },
) {
  const tags = Object.entries(enquiry.campaign).map(([tag, value]) => `${tag}=${value}`);
  const lines = {
    Name: enquiry.name,
    Phone: enquiry.phone,
    Email: enquiry.email,
    "Asked about": enquiry.itemTitle,
    "Interested in": readableOption(enquiry.interest),
    "Skill level": enquiry.skillLevel,
    Query: enquiry.message,
    "Contact by": readableOption(enquiry.contactMode),
    "Best time": enquiry.contactTime,
    "Heard from": enquiry.heardFrom,
    Language: enquiry.locale === "hi" ? "Hindi" : "English",
    Page: enquiry.page,
    "Came from": enquiry.referrer,
    Campaign: tags.join("\n"),
  };
  return Object.entries(lines).flatMap(([label, value]) => (value ? { label, value } : []));
}

export function titleOfEnquiry({ itemTitle, interest }: Answers): string {
  const about = itemTitle ?? readableOption(interest);
  return about ? `Enquired about ${about}` : "Enquired";
}
