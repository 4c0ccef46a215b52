import { inChunks } from "~/db/queries";
import { type Authored, addToTimeline } from "~/features/people/timeline/timeline.server";

/** Gives leads to an owner, or to nobody, and says so on each one's timeline. */
export async function assign(
  context: Authored,
  leads: { id: number; personId: number }[],
  owner: { id: string; name: string } | undefined,
) {
  for (const ids of inChunks(leads.map(({ id }) => id))) {
    await context.db
      .updateTable("leads")
      .set({ ownerId: owner?.id ?? null })
      .where("id", "in", ids)
      .execute();
  }
  const summary = owner ? `Assigned to ${owner.name}` : "Left unassigned";
  await addToTimeline(
    context,
    leads.map(({ personId }) => ({ personId, kind: "change", summary })),
  );
}
