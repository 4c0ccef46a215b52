import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { countRows } from "~/db/queries";
import { addSeconds } from "~/lib/dates";
import { sweepFiles } from "~/platform/files/lifecycle";
import { asAdmin, problemsOf, test } from "../../../tests/support/imports";
import { getImport } from "./get-import.server";
import { leadImport } from "./kinds/leads.server";
import { closeImport, retryImport, runImport } from "./steer-import.server";
import { workOnImports } from "./work-on-imports.server";

const count = (db, table) => countRows(db.selectFrom(table));
const manyLeads = (rows) =>
  `name,phone\n${Array.from({ length: rows }, (_, row) => `Lead ${row},${9e9 + row}`).join("\n")}`;
const flawed = `Leads of March

Full Name,Mobile No.,E-mail ID,Date
Asha Rao,98765 43210,asha@example.com,25/03/2026
Ravi Jain,9.88E+09,,
Neha Jain,,neha@example,03/25/2026
Kiran Rao,9000000002,,04/03/2026
Nobody,N/A,-,
Rao, Dev,9000000003,dev@example.com,25/03/2026`;

test("bad rows are named by row, column and cause, and stop all writing unless skipped", async ({
  dryRun,
  imported,
  run,
  db,
}) => {
  const checked = await dryRun("leads", flawed);
  expect(problemsOf(checked)).toEqual([
    expect.stringMatching(/^5, Mobile No.: .*last digits are lost/),
    expect.stringMatching(/^6, E-mail ID: .*email/),
    expect.stringMatching(/^6, Date: The month comes before the day/),
    expect.stringMatching(/^7, Date: .*either way round, as row 6 has the month first/),
    "8, Mobile No.: Phone or Email is missing",
    expect.stringMatching(/^9, undefined: The row has more cells/),
  ]);
  await expect(run(runImport, { id: checked.id }, asAdmin)).rejects.toMatchObject({
    fields: { skipBadRows: expect.anything() },
  });
  expect(await count(db, "leads")).toBe(0);

  const outcome = await imported("leads", flawed, { skipBadRows: true });
  expect(outcome.counts).toEqual({ new: 1, known: 0, bad: 5 });
  expect(problemsOf(outcome)).toEqual(problemsOf(checked));
  expect(await db.selectFrom("leads").select("name").execute()).toEqual([{ name: "Asha Rao" }]);
  const audited = await db
    .selectFrom("auditLog")
    .select(["operation", "details"])
    .orderBy("id")
    .execute();
  expect(audited.at(-1)).toEqual({
    operation: "run-import",
    details: { id: outcome.id, skipBadRows: true },
  });
});

test("a mapping must give each needed field one column", async ({ dryRun }) => {
  const file = "Who,Number,Other\nAsha,9876543210,9000000001";
  await expect(dryRun("leads", file)).rejects.toMatchObject({
    fields: { columns: ["No column is read as Phone, Email or WhatsApp."] },
  });
  await expect(dryRun("leads", file, { 1: "phone", 2: "phone" })).rejects.toMatchObject({
    fields: { "columns.2": [expect.stringContaining("both read as Phone")] },
  });
  const { rows } = await dryRun("leads", file, { 0: "name", 2: "phone" });
  expect(rows.rows).toMatchObject([{ summary: "Asha · +91 90000 00001" }]);
});

test("repeats add nothing, however far apart, and nor does the same file again", async ({
  imported,
}) => {
  const file = `${manyLeads(300)}\nLEAD 0,+91 90000-00000\n,09000000001`;
  expect((await imported("leads", file)).counts).toEqual({ new: 300, known: 2, bad: 0 });
  expect((await imported("leads", file)).counts).toEqual({ new: 0, known: 302, bad: 0 });
});

test("a fault halfway leaves true counts, and the import goes on from there", async ({
  dryRun,
  run,
  app,
  db,
}) => {
  const { id } = await dryRun("leads", manyLeads(250));
  await run(runImport, { id }, asAdmin);
  const lookUp = vi
    .spyOn(leadImport, "findKnown")
    .mockResolvedValueOnce([])
    .mockRejectedValueOnce(new Error("Disk full"));
  await expect(workOnImports(app)).rejects.toThrow("Disk full");
  lookUp.mockRestore();
  expect(await run(getImport, { id }, asAdmin)).toMatchObject({
    hasFailed: true,
    counts: { new: 100 },
  });
  expect(await count(db, "leads")).toBe(100);

  await run(retryImport, { id }, asAdmin);
  await workOnImports(app);
  expect(await run(getImport, { id }, asAdmin)).toMatchObject({
    step: "done",
    counts: { new: 250, known: 0 },
  });
});

test("a process takes over from one that went silent, and no row counts twice", async ({
  dryRun,
  run,
  app,
  db,
}) => {
  const { id } = await dryRun("leads", manyLeads(500));
  await run(runImport, { id }, asAdmin);
  const first = workOnImports(app);
  await vi.waitUntil(() => count(db, "leads"), { interval: 1, timeout: 30_000 });
  await Promise.all([first, workOnImports(app, undefined, addSeconds(new Date(), 60))]);
  expect(await run(getImport, { id }, asAdmin)).toMatchObject({
    step: "done",
    counts: { new: 500, known: 0 },
  });
  expect(await count(db, "leads")).toBe(500);
});

test("the file goes when its import ends, is discarded or is forgotten", async ({
  dryRun,
  imported,
  run,
  app,
  db,
}) => {
  const stored = async () => {
    await sweepFiles(app, addSeconds(new Date(), 90_001));
    return (await readdir(join(app.config.dataDir, "files"))).filter((name) =>
      name.endsWith(".json"),
    );
  };
  await imported("leads", flawed, { skipBadRows: true });
  await run(closeImport, { id: (await dryRun("leads", flawed)).id }, asAdmin);
  await dryRun("leads", flawed);
  expect(await stored()).toHaveLength(1);

  await workOnImports(app, undefined, addSeconds(new Date(), 90_000));
  expect(await stored()).toEqual([]);
  expect(await count(db, "importRows")).toBe(0);
  expect(JSON.stringify(await db.selectFrom("imports").selectAll().execute())).not.toContain(
    "Asha",
  );
});
