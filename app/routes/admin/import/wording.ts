import { formatCount } from "~/lib/money";
import type { ImportState } from "~/workflows/imports/get-import.server";

export const importsPath = "/adminpannel/import";

export const kinds = {
  leads: {
    label: "Leads",
    one: "lead",
    list: "/adminpannel/leads",
    needs: "Each row needs a phone or an email. Facebook's lead export works as it is.",
    promise: "They get no message, and leads that you have stay as they are.",
  },
  students: {
    label: "Students",
    one: "student",
    list: "/adminpannel/students",
    needs: "Each row needs a name, and a phone or an email. Moodle's users file works as it is.",
    promise: "They get no password and no message, and students that you have stay as they are.",
  },
  courses: {
    label: "Courses",
    one: "course",
    list: "/adminpannel/content/courses",
    needs: "Each row needs a title and a price.",
    promise:
      "They are drafts unless the file gives a status, and courses that you have stay as they are.",
  },
} satisfies Record<ImportState["kind"], object>;

export const counted = (count: number, one: string) =>
  `${formatCount(count)} ${one}${count === 1 ? "" : "s"}`;

export const rowsDone = ({ counts }: ImportState) => counts.new + counts.known + counts.bad;

export function writtenSoFar({ kind, counts, isWritten }: ImportState): string {
  if (!isWritten) return "Nothing was written.";
  const added = counted(counts.new, kinds[kind].one);
  return `${added} added, ${formatCount(counts.known)} already known, ${formatCount(counts.bad)} skipped.`;
}
