import { m } from "~/paraglide/messages.js";

const errorTable = {
  malformed: { status: 400, message: m.error_malformed },
  unauthenticated: { status: 401, message: m.error_unauthenticated },
  wrong_credentials: { status: 401, message: m.error_wrong_credentials },
  forbidden: { status: 403, message: m.error_forbidden },
  foreign_origin: { status: 403, message: m.error_foreign_origin },
  not_found: { status: 404, message: m.error_not_found },
  conflict: { status: 409, message: m.error_conflict },
  too_large: { status: 413, message: m.error_too_large },
  invalid: { status: 422, message: m.error_invalid },
  throttled: { status: 429, message: m.error_throttled },
  unexpected: { status: 500, message: m.error_unexpected },
} as const;

export type ErrorCode = keyof typeof errorTable;

/** Messages by field name; a nested field is named with dots, as in `title.hi`. */
export type FieldErrors = Record<string, string[]>;

interface Details {
  /** Replaces the table's general message with one that names the cause. */
  message?: string;
  fields?: FieldErrors;
  retryAfterSeconds?: number;
}

/** A failure that the caller may be told about. Anything else thrown is a bug, and is logged. */
export class AppError extends Error {
  readonly status: (typeof errorTable)[ErrorCode]["status"];
  readonly fields: FieldErrors;
  readonly retryAfterSeconds: number | undefined;

  constructor(
    readonly code: ErrorCode,
    details: Details = {},
  ) {
    super(details.message ?? errorTable[code].message());
    this.status = errorTable[code].status;
    this.fields = details.fields ?? {};
    this.retryAfterSeconds = details.retryAfterSeconds;
  }
}

export function invalidField(field: string, message: string): AppError {
  return new AppError("invalid", { fields: { [field]: [message] } });
}

/** One message a field: the first rule that it breaks. */
export function invalidFields(issues: { path: PropertyKey[]; message: string }[]): AppError {
  const fields: FieldErrors = {};
  for (const { path, message } of issues) fields[path.join(".")] ??= [message];
  return new AppError("invalid", { fields });
}

/** For Kysely's `executeTakeFirstOrThrow(notFound)`. */
export function notFound(): AppError {
  return new AppError("not_found");
}
