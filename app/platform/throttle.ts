import { createHash } from "node:crypto";
import type { Pool } from "pg";
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterPostgres,
  RateLimiterRes,
} from "rate-limiter-flexible";
import { AppError } from "~/lib/errors";
import { m } from "~/paraglide/messages.js";

export interface ThrottleRule {
  name: string;
  attempts: number;
  seconds: number;
}

export type Throttle = ReturnType<typeof createThrottle>;

/**
 * Counts in PostgreSQL when there is one, so that all processes share the counts, and else in
 * memory: in SQLite they would join an open transaction and be erased by its rollback.
 */
export function createThrottle(pool: Pool | undefined) {
  const limiters = new Map<string, RateLimiterAbstract>();

  function limiterFor({ name, attempts, seconds }: ThrottleRule) {
    const options = { keyPrefix: name, points: attempts, duration: seconds };
    const table = { storeClient: pool, tableName: "rate_limits", tableCreated: true };
    const limiter =
      limiters.get(name) ??
      (pool ? new RateLimiterPostgres({ ...options, ...table }) : new RateLimiterMemory(options));
    limiters.set(name, limiter);
    return limiter;
  }

  // Keys are emails and addresses, which need not be kept readable.
  const blind = (key: string) => createHash("sha256").update(key).digest("base64url");

  return {
    /** Counts one attempt, and throws once the rule's are used up. Call it outside transactions. */
    async spend(rule: ThrottleRule, key: string): Promise<void> {
      try {
        await limiterFor(rule).consume(blind(key));
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
        const message = m.error_throttled_for({ seconds });
        throw new AppError("throttled", { message, retryAfterSeconds: seconds });
      }
    },
    async forget(rule: ThrottleRule, key: string): Promise<void> {
      await limiterFor(rule).delete(blind(key));
    },
  };
}
