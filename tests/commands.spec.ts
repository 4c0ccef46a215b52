import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { request } from "node:http";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import { runCommand, startServer } from "../scripts/run-pathshala.js";
import { expect, test as siteTest } from "./support/browser";
import { createDataFolder } from "./support/data-folders";
import { contactCall, postForm, send } from "./support/http";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: fixtures name what they need by destructuring
  settings: async ({}, use) => {
    const { settings, remove } = await createDataFolder({ empty: true });
    await use(settings);
    await remove();
  },
});

test("owner creates the owner in an empty folder, and recovers them while the site runs", async ({
  settings,
}) => {
  const created = await runCommand(["owner", "Boss@Example.com"], settings, "the first password\n");
  expect(created).toMatchObject({ status: 0, stdout: expect.stringContaining("is now an owner") });

  const site = await startServer(settings);
  try {
    expect(site.printed.stdout).not.toContain("setup");
    const logIn = (password) =>
      postForm(`${site.url}/login`, { email: "boss@example.com", password, designation: "user" });
    const cookie = (await logIn("the first password")).headers["set-cookie"]
      .map((set) => set.split(";")[0])
      .join("; ");
    const office = () => send(`${site.url}/adminpannel`, { headers: { cookie } });
    expect((await office()).status).toBe(200);

    await runCommand(["owner", "boss@example.com"], settings, "the second password");
    expect((await office()).headers.location).toBe("/login?next=%2Fadminpannel");
    expect((await logIn("the first password")).status).toBe(401);
    expect((await logIn("the second password")).status).toBe(303);
  } finally {
    await site.stop();
  }
});

test("a command that fails says why, without a stack", async ({ settings }) => {
  const { status, stderr } = await runCommand(["owner", "nobody"], settings, "short");
  expect([status, stderr]).toEqual([
    1,
    "Invalid email address\nPassword must be at least 8 characters long\n",
  ]);

  await writeFile(join(settings.DATA_DIR, ".env"), "PORT=eighty\n");
  expect(await runCommand(["start"], settings)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("PORT must be"),
  });
  expect((await runCommand(["owner", "--help"], settings)).stdout).toContain(
    "Usage: pathshala owner",
  );
});

test("two processes that start together on an empty folder prepare it once", async ({
  settings,
}) => {
  const sites = await Promise.all([startServer(settings), startServer(settings)]);
  try {
    const tokens = sites.map(({ printed }) => printed.stdout.match(/token=(\S+)/)[1]);
    expect(tokens[0]).toBe(tokens[1]);
    expect(JSON.parse((await send(`${sites[1].url}/backend/api/courses`)).text)).toHaveLength(20);
    expect((await send(`${sites[0].url}/setup?token=guess`)).status).toBe(404);
  } finally {
    await Promise.all(sites.map(({ stop }) => stop()));
  }
});

siteTest("a port that is taken is named", async ({ site }) => {
  expect((await send(`${site.url}/healthz`)).status).toBe(200);
  const { status, stderr } = await runCommand(["start"], {
    ...site.settings,
    PORT: new URL(site.url).port,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("Set another PORT")]);
});

siteTest("a request that has begun is finished before the server stops", async ({ site }) => {
  const outgoing = request(`${site.url}/backend/api/contact`, {
    method: "POST",
    headers: { expect: "100-continue" },
  });
  outgoing.flushHeaders();
  await once(outgoing, "continue");
  const stopped = site.stop();
  await expect.poll(() => site.printed.stderr).toContain("Finishing open requests");

  const [response] = await once(outgoing.end(JSON.stringify(contactCall)), "response");
  expect(response.resume().statusCode).toBe(200);
  expect(await stopped).toBe(0);
});
