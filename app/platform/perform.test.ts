import { expect } from "vitest";
import { z } from "zod";
import { test } from "../../tests/support/operations";
import { openApp } from "./app";
import { internalCaller } from "./caller";
import { markContentChanged } from "./content-version";
import { queueMail } from "./mail/queue-mail";
import { command, query } from "./operation";
import { perform } from "./perform";
import { defineSettings } from "./settings";

const counter = defineSettings("counter", z.object({ count: z.int().default(0) }));
const declared = { name: "test", summary: "", input: z.object({}) };

async function increase(db) {
  const { count } = await counter.read(db);
  await counter.write(db, { count: count + 1 });
}

test("a command that fails leaves nothing behind, not even its mail", async ({ run, db }) => {
  const failing = command({
    ...declared,
    access: "visitor",
    async run(_input, context) {
      await increase(context.db);
      await queueMail(context, {
        to: "a@example.com",
        sender: "",
        locale: "en",
        subject: "",
        paragraphs: [],
      });
      throw new Error("Halfway");
    },
  });
  await expect(run(failing)).rejects.toThrow("Halfway");
  expect(await counter.read(db)).toEqual({ count: 0 });
  expect(await db.selectFrom("outbox").selectAll().execute()).toEqual([]);
});

test("commands through two connections lose no update", async ({ app, run }) => {
  const count = command({ ...declared, access: "internal", run: (_input, { db }) => increase(db) });
  const other = await openApp(app.config);
  const both = () => [
    run(count, {}, { as: "internal" }),
    perform(count, {}, internalCaller(other)),
  ];
  await Promise.all(Array.from({ length: 6 }, both).flat());
  await other.close();
  expect(await counter.read(app.db)).toEqual({ count: 12 });
});

test("access is checked before the input, and an internal operation is not there for others", async ({
  run,
}) => {
  const needsName = { ...declared, input: z.object({ name: z.string() }), run: async () => "ran" };
  const statusOf = (access, as) =>
    run(query({ ...needsName, access }), {}, { as }).catch(({ status }) => status);
  expect(await statusOf("signed-in")).toBe(401);
  expect(await statusOf("outbox:manage", "student")).toBe(403);
  expect(await statusOf("internal", "owner")).toBe(404);
  expect(await statusOf("outbox:manage", "owner")).toBe(422);
});

test("a public query cannot see who asks", async ({ run }) => {
  const peek = query({
    ...declared,
    access: "public",
    run: async (_input, context) => Object.keys(context),
  });
  const known = await run(peek, {}, { as: "owner" });
  expect(known).toContain("db");
  expect(known).not.toContain("actor");
  expect(known).not.toContain("client");
});

test("a remembered result lasts until content changes, and no longer", async ({ run, db }) => {
  const read = query({
    ...declared,
    access: "public",
    remember: true,
    run: (_input, { db }) => counter.read(db),
  });
  await run(read);
  await increase(db);
  expect(await run(read)).toEqual({ count: 0 });
  await run(
    command({ ...declared, access: "visitor", run: (_input, { db }) => markContentChanged(db) }),
  );
  expect(await run(read)).toEqual({ count: 1 });
});
