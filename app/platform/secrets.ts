import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  randomBytes,
  timingSafeEqual,
} from "node:crypto";
import type { Config } from "./config";

type Keyed = Pick<Config, "secretKey">;

const cipherName = "aes-256-gcm";
const ivBytes = 12;
const tagBytes = 16;

/** A secret for one purpose alone, from which neither the site's key nor another can be found. */
export function deriveSecret({ secretKey }: Keyed, purpose: string): Buffer {
  return createHmac("sha256", secretKey).update(purpose).digest();
}

export function sameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Encrypts text for the database, so that a copy of it without the key gives nothing away. */
export function seal(config: Keyed, text: string): string {
  const iv = randomBytes(ivBytes);
  const cipher = createCipheriv(cipherName, deriveSecret(config, "sealing"), iv);
  const encrypted = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), encrypted]).toString("base64url");
}

export function unseal(config: Keyed, sealed: string): string {
  const bytes = Buffer.from(sealed, "base64url");
  const iv = bytes.subarray(0, ivBytes);
  const decipher = createDecipheriv(cipherName, deriveSecret(config, "sealing"), iv);
  decipher.setAuthTag(bytes.subarray(ivBytes, ivBytes + tagBytes));
  const encrypted = bytes.subarray(ivBytes + tagBytes);
  return Buffer.concat([decipher.update(encrypted), decipher.final()]).toString();
}
