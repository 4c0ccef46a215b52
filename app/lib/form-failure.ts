import type { FieldErrors } from "./errors";

/** What an action returns when it refuses a form: enough to show the form again as it was typed. */
export interface FormFailure {
  success: false;
  message: string;
  errors: FieldErrors;
  values: Record<string, string[]>;
}

export function isFormFailure(result: unknown): result is FormFailure {
  return !!result && typeof result === "object" && "success" in result && result.success === false;
}
