import { hash, verify } from "@node-rs/argon2";
import { betterAuth } from "better-auth";
import { createAuthEndpoint } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { bearer } from "better-auth/plugins/bearer";
import { z } from "zod";
import { type Db, isPostgres } from "~/db/connection";
import type { Client } from "~/platform/caller";
import { loginCookie } from "~/platform/cookies";
import type { Context } from "~/platform/operation";
import { deriveSecret } from "~/platform/secrets";

const loginSeconds = 7 * 24 * 60 * 60;

/** Argon2id at the cost that OWASP recommends. Slow by design: call it outside transactions. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

export function verifyPassword(passwordHash: string, password: string): Promise<boolean> {
  return verify(passwordHash, password.normalize("NFKC"));
}

/** Opens a session for someone whom an operation has identified by its own rules. */
const openSession = createAuthEndpoint.serverOnly(
  { method: "POST", body: z.object({ userId: z.string(), ipAddress: z.string() }) },
  async (call) => {
    const { userId, ipAddress } = call.body;
    const { internalAdapter } = call.context;
    const user = await internalAdapter.findUserById(userId);
    if (!user) throw new Error("There is no such login");
    const session = await internalAdapter.createSession(userId, false, { ipAddress });
    await setSessionCookie(call, { session, user });
  },
);

function createAuth({ db, config }: Pick<Context, "db" | "config">) {
  return betterAuth({
    baseURL: config.publicUrl,
    secret: deriveSecret(config, "logins").toString("hex"),
    database: { db, type: isPostgres(db) ? "postgres" : "sqlite", transaction: false },
    user: { modelName: "users" },
    // Not refreshing keeps reads free of writes, and makes the seven days absolute.
    session: { modelName: "sessions", expiresIn: loginSeconds, disableSessionRefresh: true },
    account: { modelName: "credentials" },
    verification: { modelName: "verifications" },
    advanced: {
      cookies: { session_token: { name: loginCookie } },
      // `useSecureCookies` would rename the cookie.
      useSecureCookies: false,
      defaultCookieAttributes: { secure: config.isHttps },
      database: { validateSchema: false },
    },
    // Without the signature, the tokens in a copy of the database would log in.
    plugins: [
      bearer({ requireSignature: true }),
      { id: "open-session", endpoints: { openSession } },
    ],
    logger: { disabled: true },
    telemetry: { enabled: false },
  });
}

const instances = new WeakMap<Db, ReturnType<typeof createAuth>>();

/**
 * Better Auth over the context's own connection or transaction; over another it would wait for
 * ours for ever. None of its HTTP routes is mounted: operations call it, and do the throttling.
 */
export function authFor(context: Pick<Context, "db" | "config">) {
  const auth = instances.get(context.db) ?? createAuth(context);
  instances.set(context.db, auth);
  return auth;
}

export function passCookies(from: Headers, to: Client): void {
  for (const cookie of from.getSetCookie()) to.setCookie(cookie);
}
