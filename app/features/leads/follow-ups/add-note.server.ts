import { z } from "zod";
import { addToTimeline } from "~/features/people/timeline/timeline.server";
import { id, text } from "~/lib/fields";
import { command } from "~/platform/operation";
import { findLead } from "../leads-matching.server";

export const noteRule = text({
  required: () => "Write the note first",
  max: 5000,
  multiline: true,
});

export const addLeadNote = command({
  name: "add-lead-note",
  summary: "Add a note to a lead's timeline",
  access: "leads:work",
  input: z.object({ id: id(), note: noteRule }),
  async run({ id, note }, context) {
    const { personId } = await findLead(context, id);
    await addToTimeline(context, { personId, kind: "note", summary: "Note", note });
    return { id };
  },
});
