import { randomUUID } from "node:crypto";
import { runCommand, startServer } from "../scripts/run-pathshala.js";

export interface Site {
  url: string;
  pid: number | undefined;
  ownerCookie: string;
  stop(): Promise<unknown>;
}

type Settings = Record<string, string>;

async function timed(args: string[], settings: Settings, stdin?: string): Promise<void> {
  const started = performance.now();
  const { status, stderr } = await runCommand(args, settings, stdin);
  if (status !== 0) throw new Error(stderr);
  console.log(`pathshala ${args[0]}: ${((performance.now() - started) / 1000).toFixed(1)} s`);
}

/** The built program with its default settings, on seeded data, as a user would start it. */
export async function startFilledSite(size: string, settings: Settings): Promise<Site> {
  const login = { email: "bench@example.com", password: randomUUID(), designation: "user" };
  await timed(["seed", "--size", size], settings);
  await timed(["owner", login.email], settings, login.password);

  const server = await startServer(settings, { keepLog: false });
  const response = await fetch(`${server.url}/login`, {
    method: "POST",
    body: new URLSearchParams(login),
    redirect: "manual",
  });
  const cookie = response.headers.getSetCookie().find((set) => set.startsWith("Logincookie="));
  return { ...server, ownerCookie: cookie?.split(";")[0] ?? "" };
}
