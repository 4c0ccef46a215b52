import { z } from "zod";
import { addToTimeline } from "~/features/people/timeline/timeline.server";
import { invalidField } from "~/lib/errors";
import { choice, id, optional, text } from "~/lib/fields";
import { command } from "~/platform/operation";
import { contactModes, contactTimes } from "../enquiry-options";
import { sourceName } from "../enquiry-origin";
import { standInName } from "../lead-choices";
import { findLead } from "../leads-matching.server";
import { contactsIn, reindexLead } from "./contacts.server";
import {
  checkPlacement,
  identityFields,
  placementFields,
  refuseColleaguesContacts,
} from "./lead-fields.server";
import { setIdentity } from "./lead-person.server";

const labels = {
  name: "name",
  phone: "phone",
  email: "email",
  locale: "language",
  courseId: "course",
  branchId: "branch",
  source: "source",
  contactMode: "way to contact",
  contactTime: "best time",
};

export const editLead = command({
  name: "edit-lead",
  summary: "Replace a lead's details. An optional one that is left out is cleared",
  access: "leads:work",
  input: z.object({
    id: id(),
    ...identityFields,
    ...placementFields,
    source: text({ required: () => "Source is required" }),
    contactMode: optional(choice(Object.keys(contactModes))),
    contactTime: optional(choice(Object.keys(contactTimes))),
  }),
  async run(given, context) {
    const { db } = context;
    const lead = await findLead(context, given.id);
    const { phone = null, email = null, courseId = null, branchId = null } = given;
    const { contactMode = null, contactTime = null, locale = lead.locale } = given;
    if (!phone && !email) throw invalidField("phone", "Give a phone number or an email");
    await refuseColleaguesContacts(context, given);
    const courseTitle = (await checkPlacement(db, given)) ?? null;

    const identity = { name: given.name ?? standInName(given), phone, email };
    const details = {
      locale,
      courseId,
      branchId,
      contactMode,
      contactTime,
      source: sourceName(given.source),
    };
    const about = courseId === lead.courseId ? lead.about : courseTitle;
    await db
      .updateTable("leads")
      .set({ ...details, about })
      .where("id", "=", lead.id)
      .execute();
    await setIdentity(context, lead, identity);
    await reindexLead(db, lead.id, { drop: contactsIn(lead) });

    const edited = { ...identity, ...details };
    const changed = (Object.keys(labels) as (keyof typeof labels)[]).filter(
      (key) => edited[key] !== lead[key],
    );
    if (changed.length > 0) {
      const summary = `Changed the ${new Intl.ListFormat("en-IN").format(changed.map((key) => labels[key]))}`;
      await addToTimeline(context, { personId: lead.personId, kind: "change", summary });
    }
    return { id: lead.id };
  },
});
