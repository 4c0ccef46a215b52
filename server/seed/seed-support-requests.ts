import type { SupportStatus } from "~/db/tables/office";
import { addDays } from "~/lib/days";
import { searchTextOf } from "~/lib/search-text";
import type { Staff } from "./seed-staff";
import type { Seeding } from "./seeding";

/** Each has a subject, a question and its answer. */
const exchanges = {
  en: [
    [
      "Change of batch",
      "My shift has changed. Can I move to the evening batch?",
      "Yes. You can join the evening batch from Monday.",
    ],
    [
      "Spelling of my name",
      "My surname is spelt wrongly. Will it be so on the certificate too?",
      "You can correct it under Profile, and the certificate will follow.",
    ],
    [
      "Missed two classes",
      "I was unwell last week. How can I catch up?",
      "Come to Saturday's doubt session, and your tutor will go over both.",
    ],
    [
      "Letter for my college",
      "My college wants a letter saying that I study here.",
      "It will be ready at the front desk tomorrow.",
    ],
    [
      "Lab timings",
      "Can I use the lab on Sundays for my project?",
      "The lab is open from 10 to 2 on Sundays.",
    ],
  ],
  hi: [
    [
      "बैच बदलना है",
      "कॉलेज का समय बदल गया है। क्या मुझे सुबह का बैच मिल सकता है?",
      "जी हाँ, आप सोमवार से सुबह के बैच में आ सकते हैं।",
    ],
    ["नोट्स हिंदी में चाहिए", "क्या इस हफ़्ते के नोट्स हिंदी में मिल सकते हैं?", "ज़रूर, अगली क्लास में आपको मिल जाएँगे।"],
  ],
} as const;
const thanks = { en: "Thank you, that helps.", hi: "धन्यवाद, काम हो गया।" };

const stillWaiting = 4;

/** From students, each after they had joined. */
export async function seedSupportRequests(seeding: Seeding, { admin }: Staff): Promise<void> {
  const { db, rows, chance, calendar, size, deeds } = seeding;
  await rows.write();
  const students = await db
    .selectFrom("users")
    .innerJoin("people", "people.id", "users.personId")
    .select(["personId", "people.name", "locale", "users.createdAt"])
    .where("designation", "=", "student")
    .orderBy("users.createdAt")
    .orderBy("personId")
    .execute();
  const settled = calendar.spread(size.supportRequests - stillWaiting, { from: 340, to: 3 });
  const days = [...settled, ...calendar.spread(stillWaiting, { from: 2 })];

  let joined = 0;
  for (const [index, day] of days.entries()) {
    const id = index + 1;
    const dayBegins = calendar.past(day, 0);
    while ((students[joined]?.createdAt ?? dayBegins) < dayBegins) joined++;
    const { personId, name, locale } = students[
      chance.between(0, joined - 1)
    ] as (typeof students)[number];
    const [subject, question, answer] = chance.pick<readonly [string, string, string]>(
      exchanges[locale],
    );
    const asker = { authorId: personId, isFromStaff: false };
    const createdAt = calendar.past(day);
    const messages = [{ ...asker, text: question, createdAt }];

    let status: SupportStatus = "waiting";
    if (index < settled.length) {
      const at = calendar.past(addDays(day, 1));
      messages.push({ authorId: admin.personId, isFromStaff: true, text: answer, createdAt: at });
      deeds.push({ by: admin, at, operation: "answer-support-request", details: { id } });
      status = chance.weighted({ closed: 3, answered: 1 });
    }
    if (status === "closed") {
      const at = calendar.past(addDays(day, 2));
      messages.push({ ...asker, text: thanks[locale], createdAt: at });
      deeds.push({ by: admin, at, operation: "close-support-request", details: { id } });
    }
    rows.add("supportRequests", {
      id,
      personId,
      subject,
      status,
      locale,
      searchText: searchTextOf(subject, name),
      createdAt,
      updatedAt: messages.at(-1)?.createdAt ?? createdAt,
    });
    for (const message of messages) rows.add("supportMessages", { ...message, requestId: id });
    await rows.writeIfFull();
  }
}
