import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadConfig } from "./config";
import { seal, unseal } from "./secrets";

const DATA_DIR = mkdtempSync(join(tmpdir(), "pathshala-test-"));
afterAll(() => rmSync(DATA_DIR, { recursive: true }));

test("nothing needs setting on localhost, and the key is made once, for its owner's eyes", () => {
  const config = loadConfig({ DATA_DIR, PORT: "" });
  expect(config).toMatchObject({
    host: "127.0.0.1",
    publicUrl: "http://localhost:3000",
    proxyHops: 0,
  });
  expect(loadConfig({ DATA_DIR }).secretKey).toBe(config.secretKey);
  expect(statSync(join(DATA_DIR, "secret.key")).mode & 0o777).toBe(0o600);
});

test.each([
  [{ PORT: "eighty" }, "PORT must be a whole number"],
  [{ HOST: "0.0.0.0" }, "PUBLIC_URL is needed"],
  [{ PUBLIC_URL: "example.com" }, "PUBLIC_URL must look like"],
  [{ PUBLIC_URL: "https://example.com/site" }, "PUBLIC_URL must have no path"],
  [{ SECRET_KEY: "short" }, "SECRET_KEY must be at least 32"],
])("%j is refused by name", (settings, message) => {
  expect(() => loadConfig({ DATA_DIR, ...settings })).toThrow(message);
});

test("a refused setting is not repeated, as it may hold a password", () => {
  const refusal = () => loadConfig({ DATA_DIR, DATABASE_URL: "mysql://me:hunter2@host/db" });
  expect(refusal).toThrow("DATABASE_URL must look like");
  expect(refusal).not.toThrow("hunter2");
});

test("sealed text opens with its own key only", () => {
  const sealed = seal({ secretKey: "one" }, "खाता 1234");
  expect(unseal({ secretKey: "one" }, sealed)).toBe("खाता 1234");
  expect(() => unseal({ secretKey: "two" }, sealed)).toThrow();
});
