import { z } from "zod";
import { choice, optional, text, tidy } from "~/lib/fields";
import { keepFile } from "~/platform/files/lifecycle";
import { bodyBytesWith, optionalUpload } from "~/platform/files/upload-rules";
import { command } from "~/platform/operation";
import { unreadable } from "~/platform/tables/read-sheet";
import { addImport } from "./import-record.server";
import { importKindNames, importKinds } from "./kinds/all-kinds.server";
import { guessMapping, readTableFor } from "./rows/mapping";
import { stageTable } from "./stored-table.server";

export const uploadImport = command({
  name: "upload-import",
  summary: "Start an import from a CSV or xlsx file, and guess what its columns are",
  access: "records:import",
  input: z.object({
    kind: choice(importKindNames, () => "Choose what the file holds"),
    file: optionalUpload("table"),
    sheet: optional(text()),
  }),
  maxBytes: bodyBytesWith("table"),
  audit: ({ kind }) => ({ kind }),
  async prepare({ file, sheet, ...input }, context) {
    if (!file) throw unreadable("Choose a file.");
    const kind = importKinds[input.kind];
    const table = await readTableFor(kind, Buffer.from(await file.arrayBuffer()), sheet);
    return {
      source: { kind, table, mapping: guessMapping(kind, table) },
      file: {
        name: String(tidy(file.name.slice(0, 200)) ?? "File"),
        key: await stageTable(context, table),
      },
    };
  },
  async run(_input, context, { source, file }) {
    await keepFile(context, file.key);
    const { id } = await addImport(context, source, file);
    return { id };
  },
});
