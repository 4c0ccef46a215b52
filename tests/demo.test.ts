import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "vitest";
import { roles } from "~/lib/permissions";
import { timedPaths } from "../bench/timed-paths";
import { root } from "../scripts/prepare.js";
import { freePort } from "../scripts/run-pathshala.js";
import { postForm, send } from "./support/http";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: fixtures name what they need by destructuring
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "pathshala-test-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },
  startDemo: async ({ folder }, use) => {
    const stoppers = [];
    await use(async (settings) => {
      const env = { PATH: process.env.PATH, PORT: await freePort(), ...settings };
      const stdio = ["ignore", "pipe", "inherit"];
      const child = spawn(process.execPath, [join(root, "scripts/demo.js")], {
        cwd: folder,
        env,
        stdio,
      });
      const ended = once(child, "exit");
      const stop = () => {
        child.kill();
        return ended;
      };
      stoppers.push(stop);

      const logins = {};
      for await (const line of createInterface(child.stdout)) {
        const [, role, email, password] = /(\w+) +(\S+@\S+) +(\S+)/.exec(line) ?? [];
        if (role) logins[role] = { email, password, designation: "user" };
        const url = /is running at (\S+)/.exec(line)?.[1];
        if (url) return { url, logins, stop };
      }
      throw new Error("The demo ended without serving");
    });
    await Promise.all(stoppers.map((stop) => stop()));
  },
});

const logIn = ({ url }, login) => postForm(`${url}/login`, login);

test("the demo keeps to its own folder, and prints new logins that work on every start", async ({
  folder,
  startDemo,
}) => {
  let connections = 0;
  const standIn = createServer((socket) => {
    connections++;
    socket.destroy();
  });
  await once(standIn.listen(0, "127.0.0.1").unref(), "listening");
  const address = `127.0.0.1:${standIn.address().port}`;
  const real = {
    DATA_DIR: "real",
    DATABASE_URL: `postgres://${address}/real`,
    SMTP_URL: `smtp://${address}`,
  };
  await writeFile(
    join(folder, ".env"),
    Object.entries(real)
      .map((pair) => pair.join("="))
      .join("\n"),
  );

  const first = await startDemo(real);
  expect(Object.keys(first.logins).sort()).toEqual(roles.toSorted());
  for (const login of Object.values(first.logins)) {
    expect((await logIn(first, login)).status, login.email).toBe(303);
  }
  expect(new Set(Object.values(first.logins).map(({ password }) => password)).size).toBe(
    roles.length,
  );
  await first.stop();

  const second = await startDemo();
  expect((await logIn(second, first.logins.owner)).status).toBe(401);
  expect((await logIn(second, second.logins.owner)).status).toBe(303);
  expect((await readdir(folder)).sort()).toEqual([".env", "demo-data"]);
  expect(connections).toBe(0);
  standIn.close();
});

test("every list, search and chart that the benchmark times opens on seeded records", async ({
  startDemo,
}) => {
  const demo = await startDemo();
  const { headers } = await logIn(demo, demo.logins.owner);
  const cookie = headers["set-cookie"].map((set) => set.split(";")[0]).join("; ");
  const refused = [];
  for (const path of timedPaths) {
    const { status } = await send(new URL(path, demo.url), { headers: { cookie } });
    if (status !== 200) refused.push(`${status} ${path}`);
  }
  expect(refused).toEqual([]);
});
