import { z } from "zod";
import { query } from "~/platform/operation";
import { gatherData, subjectOf } from "./personal-data.server";

export const exportOwnData = query({
  name: "export-own-data",
  summary: "Everything that is held about you, without secrets",
  access: "signed-in",
  input: z.object({}),
  run: async (_input, context) => gatherData(context, await subjectOf(context)),
});
