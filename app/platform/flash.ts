import { createCookie } from "react-router";
import type { Caller } from "./caller";
import { flashCookie, hasFlashCookie } from "./cookies";
import { deriveSecret } from "./secrets";

function cookieFor({ app: { config } }: Caller) {
  return createCookie(flashCookie, {
    httpOnly: true,
    sameSite: "lax",
    secure: config.isHttps,
    maxAge: 60,
    secrets: [deriveSecret(config, "flash").toString("hex")],
  });
}

/** Leaves a success message for the page that the response redirects to. */
export async function setFlash(caller: Caller, message: string): Promise<void> {
  caller.client.setCookie(await cookieFor(caller).serialize(message));
}

export async function takeFlash(caller: Caller): Promise<string | undefined> {
  const header = caller.client.headers.get("cookie");
  if (!hasFlashCookie(header)) return undefined;
  const cookie = cookieFor(caller);
  caller.client.setCookie(await cookie.serialize("", { maxAge: 0 }));
  const message: unknown = await cookie.parse(header);
  return typeof message === "string" ? message : undefined;
}
