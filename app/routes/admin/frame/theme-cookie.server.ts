import { createCookie } from "react-router";
import type { Caller } from "~/platform/caller";
import { asTheme, type Theme } from "./theme";

// A cookie, so that the server draws the right theme; and one a browser, since screens differ.
const cookie = createCookie("office-theme", {
  httpOnly: true,
  sameSite: "lax",
  maxAge: 365 * 24 * 3600,
});

export async function readTheme({ client }: Caller): Promise<Theme> {
  return asTheme(await cookie.parse(client.headers.get("cookie"))) ?? "auto";
}

export async function rememberTheme({ app, client }: Caller, theme: Theme): Promise<void> {
  client.setCookie(await cookie.serialize(theme, { secure: app.config.isHttps }));
}
