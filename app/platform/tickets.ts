// A command decides who may download something, and is audited. A ticket carries that decision to
// the address that sends the bytes: for a minute, and for the same login or key alone.
import { addSeconds } from "~/lib/dates";
import type { Actor } from "./caller";
import type { Context } from "./operation";
import { seal, unseal } from "./secrets";

type Purpose = "file" | "export";
type Bearer = Pick<Context, "config" | "now"> & { actor: Actor };

const ticketSeconds = 60;

const scopeOf = ({ actor }: Bearer, purpose: Purpose) =>
  [purpose, actor.userId, actor.apiKeyId].join(" ");

export function issueTicket(bearer: Bearer, purpose: Purpose, value: object): string {
  const expires = addSeconds(bearer.now, ticketSeconds).getTime();
  return seal(bearer.config, JSON.stringify({ scope: scopeOf(bearer, purpose), expires, value }));
}

export function readTicket<Value>(
  bearer: Bearer,
  purpose: Purpose,
  ticket: string,
): Value | undefined {
  try {
    const { scope, expires, value } = JSON.parse(unseal(bearer.config, ticket));
    return scope === scopeOf(bearer, purpose) && expires > bearer.now.getTime() ? value : undefined;
  } catch {
    return undefined;
  }
}
