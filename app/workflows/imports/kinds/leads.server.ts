import type { Stage } from "~/db/tables/leads";
import { companySettings } from "~/features/company/company-settings.server";
import { sourceName } from "~/features/leads/enquiry-origin";
import { noteRule } from "~/features/leads/follow-ups/add-note.server";
import { hasName } from "~/features/leads/lead-choices";
import { activeOwners } from "~/features/leads/owners/owners.server";
import { contactsIn, holdersOf } from "~/features/leads/people/contacts.server";
import { openLead } from "~/features/leads/people/open-lead.server";
import { lostReasons, stageNames, stages } from "~/features/leads/stages";
import { addToTimeline } from "~/features/people/timeline/timeline.server";
import { dayOf } from "~/lib/dates";
import { formatDay } from "~/lib/days";
import { text } from "~/lib/fields";
import { formatPhone } from "~/lib/phone";
import { normaliseForSearch } from "~/lib/search-text";
import { choiceCell, dayCell } from "~/platform/tables/read-values";
import { field, importKind } from "../import-kind";
import { byName } from "./by-name";
import { contactFields, instantOf, nameFields, nameIn, pastMomentCell } from "./person-fields";

const stageLabels = Object.fromEntries(stageNames.map((stage) => [stage, stages[stage].label]));
const stageCell = choiceCell(stageLabels as Record<Stage, string>, {
  new: ["open", "fresh", "created", "complete", "not contacted"],
  contacted: ["called", "follow up"],
  interested: ["hot", "warm", "qualified"],
  demo: ["demo booked"],
  admitted: ["enrolled", "joined", "converted", "won"],
  lost: ["not interested", "dropped", "junk"],
});

export const leadImport = importKind({
  name: "leads",
  fields: {
    ...nameFields,
    ...contactFields,
    course: field(
      "Course",
      text(),
      "course name, interested in, course interested, interest, about, कोर्स",
    ),
    source: field("Source", text(), "lead source, platform, utm source, heard from, स्रोत"),
    stage: field("Stage", stageCell, "lead stage, status, lead status"),
    lostReason: field("Lost reason", choiceCell(lostReasons)),
    branch: field("Branch", text(), "centre, center, शाखा"),
    owner: field("Owner", text(), "counsellor, counselor, assigned to, lead owner"),
    followUp: field("Follow-up date", dayCell, "follow up on, next follow up", { isDate: true }),
    created: field(
      "Enquiry date",
      pastMomentCell,
      "created time, created at, created on, created date, date of enquiry, inquiry date, timestamp, date, दिनांक, तारीख",
      { isDate: true },
    ),
    note: field(
      "Note",
      noteRule,
      "notes, last note, remarks, remark, comments, comment, message, campaign name, city, टिप्पणी",
      { joins: true },
    ),
  },
  needs: [["phone", "email", "whatsapp"]],
  showsInPublic: false,

  async open({ db }) {
    const { timeZone } = await companySettings.read(db);
    const courseNamed = byName(
      await db.selectFrom("courses").select(["id", "title"]).execute(),
      ({ title }) => [title.en, title.hi],
    );
    const branchNamed = byName(
      await db.selectFrom("branches").select(["id", "city"]).execute(),
      ({ city }) => [city.en, city.hi],
    );
    const ownerNamed = byName(
      await activeOwners(db).select(["name", "email"]).execute(),
      ({ name, email }) => [name, email],
    );

    return {
      read(values) {
        const { email, stage = "new", followUp, note } = values;
        const name = nameIn(values);
        const phone = values.phone ?? values.whatsapp;
        const [course, branch, owner] = [
          courseNamed(values.course),
          branchNamed(values.branch),
          ownerNamed(values.owner),
        ];
        const lead = {
          name,
          phone,
          email,
          stage,
          lostReason: values.lostReason,
          source: values.source ?? "Other",
          about: course?.title.en ?? values.course,
          courseId: course?.id,
          branchId: branch?.id,
          ownerId: owner?.id,
          locale: values.language,
          // A lead that is settled is on no day's list.
          followUpOn: stage === "lost" || stage === "admitted" ? undefined : followUp,
          createdAt: values.created && instantOf(values.created, timeZone),
        };
        return {
          keys: contactsIn(lead),
          names:
            name && hasName({ name, phone: phone ?? null, email: email ?? null }) ? [name] : [],
          summary: [
            name,
            phone && formatPhone(phone),
            email,
            lead.about,
            values.source && `from ${sourceName(values.source)}`,
            stage !== "new" && stages[stage].label,
            values.branch && (branch?.city.en ?? `no branch, as “${values.branch}” names none`),
            values.owner &&
              (owner
                ? `with ${owner.name}`
                : `unassigned, as “${values.owner}” names no counsellor`),
            lead.createdAt && `enquired ${formatDay(dayOf(lead.createdAt, timeZone))}`,
            lead.followUpOn && `follow up ${formatDay(lead.followUpOn)}`,
          ],
          async add(context) {
            const { personId } = await openLead(context, lead);
            await addToTimeline(context, {
              personId,
              kind: "note",
              summary: "Imported from a file",
              note,
            });
          },
        };
      },
    };
  },

  async findKnown(db, contacts) {
    const leads = await db
      .selectFrom("leads")
      .select(["name", "phone", "email", "searchText"])
      .where("id", "in", holdersOf(db, contacts))
      .execute();
    const asked = new Map(contacts.map((contact) => [normaliseForSearch(contact), contact]));
    // A lead's search text has every name and contact that it is known by, one to a line.
    return leads.map((lead) => {
      const lines = lead.searchText.split("\n");
      return {
        keys: lines.flatMap((line) => asked.get(line) ?? []),
        names: hasName(lead) ? lines : [],
      };
    });
  },
});
