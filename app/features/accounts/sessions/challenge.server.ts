import { hash } from "node:crypto";
import { z } from "zod";
import { addSeconds } from "~/lib/dates";
import { AppError } from "~/lib/errors";
import { m } from "~/paraglide/messages.js";
import type { Context } from "~/platform/operation";
import { seal, unseal } from "~/platform/secrets";
import { designations } from "../designations";

const challengeSeconds = 10 * 60;

const challenge = z.object({
  userId: z.string(),
  /** Of the password that was given, so that a new password voids the proof. */
  fingerprint: z.string(),
  designation: z.enum(designations),
  expiresAt: z.coerce.date(),
});

/** That the right password was given for an account. */
export type PasswordProof = Omit<z.output<typeof challenge>, "expiresAt">;

export const fingerprintOf = (passwordHash: string) => hash("sha256", passwordHash, "base64url");

/** Carries the proof to the second step, so that the password need not be sent again. */
export function sealChallenge({ config, now }: Context, proof: PasswordProof): string {
  return seal(config, JSON.stringify({ ...proof, expiresAt: addSeconds(now, challengeSeconds) }));
}

export function openChallenge({ config, now }: Context, sealed: string): PasswordProof {
  try {
    const { expiresAt, ...proof } = challenge.parse(JSON.parse(unseal(config, sealed)));
    if (expiresAt > now) return proof;
  } catch {
    // A damaged one is refused like an old one.
  }
  throw new AppError("wrong_credentials", { message: m.login_challenge_expired() });
}
