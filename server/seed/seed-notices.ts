import type { Staff } from "./seed-staff";
import type { Seeding } from "./seeding";

const pinned =
  "Call every new lead on the day that it comes in, and note the outcome straight away.";
const notices = [
  "Team meeting on Saturday at 10. Bring your list of leads who have attended a demo.",
  "Lab 2 is closed tomorrow morning while the projector is replaced.",
  "The new brochures are at the front desk. Please stop handing out the old ones.",
  "A college group visits on Friday at 3. Two counsellors are needed at the desk.",
  "The evening batch is nearly full. Offer the weekend batch first.",
  "Please hand in this month's travel bills by the 25th.",
  "कल दोपहर 2 से 4 बजे तक बिजली बंद रहेगी। डेमो क्लास उसके बाद रखें।",
  "A new Instagram campaign starts on Monday, so expect more enquiries in the evenings.",
];

export function seedNotices(seeding: Seeding, { owner, admin, accountant }: Staff): void {
  const { rows, chance, calendar, size, deeds } = seeding;
  for (const [index, day] of calendar.spread(size.notices).entries()) {
    const id = index + 1;
    const isPinned = index === 0;
    const by = isPinned ? owner : chance.pick([owner, admin, admin, accountant]);
    const at = calendar.past(day);
    const text = isPinned ? pinned : (notices[index % notices.length] as string);
    rows.add("notices", { id, authorId: by.personId, text, isPinned, createdAt: at });
    deeds.push({ by, at, operation: "post-notice", details: { id } });
  }
}
