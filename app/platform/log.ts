import { type Logger, pino } from "pino";
import type { Config } from "./config";

export type { Logger };

/** Libraries hang queries, rows and addresses on their errors; only these parts are safe to log. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  const code = "code" in error ? error.code : undefined;
  return { name, message, code, stack, cause: cause && describeError(cause) };
}

/** JSON lines on standard error, which leaves standard output to a command's result. */
export function createLog({ logLevel }: Config): Logger {
  return pino(
    { level: logLevel, base: null, serializers: { err: describeError } },
    pino.destination(process.stderr.fd),
  );
}
