import { z } from "zod";
import { addToTimeline } from "~/features/people/timeline/timeline.server";
import { AppError, invalidField } from "~/lib/errors";
import { id } from "~/lib/fields";
import { can } from "~/lib/permissions";
import { command } from "~/platform/operation";
import { hasName } from "../lead-choices";
import { findLead, type Lead } from "../leads-matching.server";
import { findOwner } from "../owners/owners.server";
import { furthestOf, rankOf } from "../stages";
import { contactsOf, reindexLead } from "./contacts.server";
import { absorbPerson, hasLogin, setIdentity } from "./lead-person.server";

export const mergeLeads = command({
  name: "merge-leads",
  summary: "Bring all of another lead into this one, and remove the other",
  access: "leads:work",
  input: z.object({ id: id(), otherId: id() }),
  async run({ id, otherId }, context) {
    const { db, actor } = context;
    if (id === otherId) throw invalidField("otherId", "Choose another lead than this one");
    const kept = await findLead(context, id);
    const other = await findLead(context, otherId);

    const keptHasLogin = await hasLogin(db, kept.personId);
    const otherHasLogin = await hasLogin(db, other.personId);
    if (keptHasLogin && otherHasLogin) {
      throw new AppError("conflict", {
        message: "Each of these leads has a login of its own, so they cannot be merged.",
      });
    }
    // A merge says that the other's records are this login's, which is more than a counsellor may grant.
    if ((keptHasLogin || otherHasLogin) && !can(actor, "leads:manage")) {
      throw new AppError("forbidden", {
        message: "One of these leads has a login, so only an admin can merge them.",
      });
    }
    const [personId, spare] = otherHasLogin
      ? [other.personId, kept.personId]
      : [kept.personId, other.personId];

    const contacts = await contactsOf(db, otherId);
    const ownerId = (await findOwner(db, kept.ownerId))?.id ?? other.ownerId ?? kept.ownerId;
    await db.updateTable("enquiries").set({ leadId: id }).where("leadId", "=", otherId).execute();
    await db.deleteFrom("leads").where("id", "=", otherId).execute();
    await absorbPerson(db, spare, personId);
    await db
      .updateTable("leads")
      .set({ ...combine(kept, other), ownerId })
      .where("id", "=", id)
      .execute();
    await setIdentity(
      context,
      { id, personId },
      {
        name: hasName(kept) ? kept.name : other.name,
        phone: kept.phone ?? other.phone,
        email: kept.email ?? other.email,
      },
    );
    await reindexLead(db, id, { add: contacts });
    await addToTimeline(context, {
      personId,
      kind: "change",
      summary: "Merged with another lead of theirs",
    });
    return { id };
  },
});

/** The further stage, the first source and the sooner follow-up; otherwise the kept lead's details. */
function combine(kept: Lead, other: Lead) {
  const { stage, stageChangedAt, lostReason } =
    rankOf(other.stage) > rankOf(kept.stage) ? other : kept;
  const { source, createdAt } = other.createdAt < kept.createdAt ? other : kept;
  const { lastEnquiryAt } = other.lastEnquiryAt > kept.lastEnquiryAt ? other : kept;
  const { about, courseId } = kept.about ? kept : other;
  return {
    ...{ stage, stageChangedAt, lostReason, source, createdAt, lastEnquiryAt, about, courseId },
    furthestStage: furthestOf(kept.furthestStage, other.furthestStage),
    followUpOn: [kept.followUpOn, other.followUpOn].filter(Boolean).sort()[0] ?? null,
    isUnanswered: kept.isUnanswered || other.isUnanswered,
    demoAt: kept.demoAt ?? other.demoAt,
    branchId: kept.branchId ?? other.branchId,
    contactMode: kept.contactMode ?? other.contactMode,
    contactTime: kept.contactTime ?? other.contactTime,
  };
}
