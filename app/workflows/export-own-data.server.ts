import { z } from "zod";
import { query } from "~/platform/operation";
import { personalData, subjectOf } from "./personal-data.server";

export const exportOwnData = query({
  name: "export-own-data",
  summary: "Everything that is held about you, without secrets",
  access: "signed-in",
  input: z.object({}),
  async run(_input, context) {
    const subject = await subjectOf(context);
    const sections: Record<string, unknown> = { exportedAt: context.now };
    for (const held of personalData) Object.assign(sections, await held.export(context, subject));
    return sections;
  },
});
