import { z } from "zod";
import { addToTimeline } from "~/features/people/timeline/timeline.server";
import { optional, phone, text } from "~/lib/fields";
import { can } from "~/lib/permissions";
import { command } from "~/platform/operation";
import { noteRule } from "../follow-ups/add-note.server";
import { siteDay } from "../follow-ups/site-day.server";
import { leadsMatching } from "../leads-matching.server";
import { assign } from "../owners/assign.server";
import { takeTurns } from "../owners/owners.server";
import { contactsIn, matchLead, reindexLead } from "./contacts.server";
import {
  checkPlacement,
  identityFields,
  placementFields,
  refuseColleaguesContacts,
} from "./lead-fields.server";
import { openLead } from "./open-lead.server";

export const addLead = command({
  name: "add-lead",
  summary: "Add a lead from a phone number alone, or find the one that has it",
  access: "leads:work",
  input: z.object({
    ...identityFields,
    ...placementFields,
    phone: phone(),
    source: optional(text()),
    note: optional(noteRule),
  }),
  async run({ note, source = "Phone call", ...details }, context) {
    const { db, actor } = context;
    const about = await checkPlacement(db, details);
    await refuseColleaguesContacts(context, details);

    const known = await matchLead(db, details, leadsMatching(db, {}, actor));
    if (known) {
      const { id, personId } = known;
      await reindexLead(db, id, { add: contactsIn(details) });
      if (note) await addToTimeline(context, { personId, kind: "note", summary: "Note", note });
      return { id, isNew: false };
    }

    const { today: followUpOn } = await siteDay(context);
    const lead = await openLead(context, { ...details, about, source, followUpOn });
    await addToTimeline(context, {
      personId: lead.personId,
      kind: "note",
      summary: "Added by hand",
      note,
    });
    const [owner] = can(actor, "leads:manage")
      ? await takeTurns(db)
      : [{ id: actor.userId, name: actor.name }];
    if (owner) await assign(context, [lead], owner);
    return { id: lead.id, isNew: true };
  },
});
