import { findLogin } from "~/features/accounts/logins.server";
import { accountData } from "~/features/accounts/personal-data.server";
import { auditData } from "~/features/audit/personal-data.server";
import { tutorData } from "~/features/catalogue/personal-data.server";
import { leadData } from "~/features/leads/people/personal-data.server";
import { memberData } from "~/features/members/personal-data.server";
import { noticeData } from "~/features/notices/personal-data.server";
import { peopleData } from "~/features/people/personal-data.server";
import { photoData } from "~/features/profile/personal-data.server";
import { reviewData } from "~/features/reviews/personal-data.server";
import { supportData } from "~/features/support/personal-data.server";
import { AppError } from "~/lib/errors";
import type { Context, ContextFor } from "~/platform/operation";
import type { DataSubject, PersonalData } from "~/platform/personal-data";

/** In the order of the download. Erasure runs backwards, so add what builds on others at the end. */
export const personalData: PersonalData[] = [
  peopleData,
  accountData,
  photoData,
  tutorData,
  leadData,
  memberData,
  reviewData,
  supportData,
  noticeData,
  auditData,
];

export async function subjectOf({ db, actor }: ContextFor<"signed-in">): Promise<DataSubject> {
  const login = await findLogin(db, "id", actor.userId);
  if (!login) throw new AppError("unauthenticated");
  const confirmedEmail = login.emailVerified ? login.email : null;
  return { personId: login.personId, userId: login.id, confirmedEmail };
}

export async function gatherData(context: Context, subject: DataSubject) {
  const sections: Record<string, unknown> = { exportedAt: context.now };
  for (const held of personalData) Object.assign(sections, await held.export(context, subject));
  return sections;
}

export async function obstaclesTo(context: Context, subject: DataSubject): Promise<string[]> {
  const answers = await Promise.all(personalData.map((held) => held.obstacle?.(context, subject)));
  return answers.filter((obstacle) => obstacle !== undefined);
}

export async function eraseData(context: Context, subject: DataSubject): Promise<void> {
  const obstacles = await obstaclesTo(context, subject);
  if (obstacles.length > 0) throw new AppError("conflict", { message: obstacles.join(" ") });
  for (const held of personalData.toReversed()) await held.erase(context, subject);
}
