import { expect } from "vitest";
import { getImport } from "~/workflows/imports/get-import.server";
import { checkImport, runImport } from "~/workflows/imports/steer-import.server";
import { uploadImport } from "~/workflows/imports/upload-import.server";
import { workOnImports } from "~/workflows/imports/work-on-imports.server";
import { test as base } from "./operations";

export const asAdmin = { as: "admin" };

export const test = base.extend({
  /** Uploads a file, accepts the guesses and gives the finished dry run. */
  dryRun: ({ run, app }, use) =>
    use(async (kind, content, columns = {}) => {
      const file = new File([content], `${kind}.csv`);
      const { id } = await run(uploadImport, { kind, file }, asAdmin);
      await run(checkImport, { id, columns }, asAdmin);
      await workOnImports(app);
      return run(getImport, { id }, asAdmin);
    }),

  /** Imports a file, and checks that the dry run foretold the outcome. */
  imported: ({ run, app, dryRun }, use) =>
    use(async (kind, content, { skipBadRows = false } = {}) => {
      const { id, counts } = await dryRun(kind, content);
      await run(runImport, { id, skipBadRows }, asAdmin);
      await workOnImports(app);
      const outcome = await run(getImport, { id }, asAdmin);
      expect(outcome).toMatchObject({ step: "done", counts });
      return outcome;
    }),
});

/** Each problem as "row, column: cause". */
export const problemsOf = ({ rows }) =>
  rows.rows.flatMap(({ id, problems }) =>
    problems.map(({ column, cause }) => `${id}, ${column}: ${cause}`),
  );
