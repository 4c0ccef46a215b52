import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";

const loopbackHosts = ["localhost", "127.0.0.1", "::1"];

const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};
const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must look like ${example}`, abort: true });

const environment = z
  .object({
    PORT: wholeNumber(1, 65535).default(3000),
    HOST: z.string().default("127.0.0.1"),
    DATA_DIR: z.string().default("./data"),
    PUBLIC_URL: address(/^https?$/, "https://www.example.com")
      .refine((url) => new URL(url).pathname === "/", "must have no path after the host")
      .optional(),
    TRUST_PROXY: wholeNumber(0, 10).default(0),
    DATABASE_URL: address(/^postgres(ql)?$/, "postgres://user:password@host/database").optional(),
    SMTP_URL: address(/^smtps?$/, "smtps://user:password@host:465").optional(),
    MAIL_FROM: z.email("must be an email address").optional(),
    SECRET_KEY: z.string().min(32, "must be at least 32 characters long").optional(),
    LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  })
  .refine((env) => env.PUBLIC_URL || loopbackHosts.includes(env.HOST), {
    path: ["PUBLIC_URL"],
    error: "is needed when HOST is not localhost: set it to the address that visitors type",
  });

export type Config = ReturnType<typeof loadConfig>;

/** Checks the settings and makes the data folder. Errors name settings, never their values. */
export function loadConfig(variables: Record<string, string | undefined>) {
  const given = Object.entries(variables).filter(([, value]) => value?.trim());
  const parsed = environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `  ${path.join()} ${message}`);
    throw new Error(["These settings need correcting:", ...problems].join("\n"));
  }

  const env = parsed.data;
  const dataDir = resolve(env.DATA_DIR);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });

  const hostInUrl = (host: string) => (host.includes(":") ? `[${host}]` : host);
  const localOrigin = (host: string) => new URL(`http://${hostInUrl(host)}:${env.PORT}`).origin;
  const publicUrl = new URL(env.PUBLIC_URL ?? localOrigin("localhost"));
  return {
    port: env.PORT,
    host: env.HOST,
    dataDir,
    /** The origin that links, cookies and canonical addresses are made for. */
    publicUrl: publicUrl.origin,
    isHttps: publicUrl.protocol === "https:",
    /** The origins that may send writes. */
    ownOrigins: env.PUBLIC_URL ? [publicUrl.origin] : loopbackHosts.map(localOrigin),
    proxyHops: env.TRUST_PROXY,
    databaseUrl: env.DATABASE_URL,
    smtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM ?? `no-reply@${publicUrl.hostname}`,
    secretKey: env.SECRET_KEY ?? storedSecretKey(dataDir),
    logLevel: env.LOG_LEVEL,
  };
}

function storedSecretKey(dataDir: string): string {
  const file = join(dataDir, "secret.key");
  if (!existsSync(file)) {
    // Linked into place whole, so that two processes starting together end up with one key.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, "utf8").trim();
}
