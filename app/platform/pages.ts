// How a page reaches an operation: `load` in its loader, `submit` in its action.
import {
  createContext,
  type UNSAFE_DataWithResponseInit as DataWithStatus,
  data,
  type LoaderFunctionArgs,
  redirect,
} from "react-router";
import { AppError } from "~/lib/errors";
import type { FormFailure } from "~/lib/form-failure";
import { limits } from "~/lib/limits";
import { withoutLocale } from "~/lib/locale";
import type { Caller } from "./caller";
import { setFlash } from "./flash";
import type { Operation } from "./operation";
import { admit, explainError, perform } from "./perform";
import { type RawInput, readBody, readQuery } from "./request-input";

export const callerContext = createContext<Caller>();

export type RouteArgs = Pick<LoaderFunctionArgs, "request" | "url" | "params" | "context">;

export function callerOf({ context }: RouteArgs): Caller {
  return context.get(callerContext);
}

function toLogin({ url }: RouteArgs): Response {
  const next = withoutLocale(url.pathname) + url.search;
  return redirect(`/login?${new URLSearchParams({ next })}`);
}

/** Runs a query on the address's parameters. A failure becomes the matching error page. */
export async function load<Output>(
  args: RouteArgs,
  operation: Operation<Output>,
  extraInput: RawInput = {},
): Promise<Output> {
  const input = { ...readQuery(args.url.searchParams), ...args.params, ...extraInput };
  try {
    return await perform(operation, input, callerOf(args));
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    if (error.code === "unauthenticated") throw toLogin(args);
    const badPath = Object.keys(error.fields).some((field) => field in args.params);
    const causes = Object.entries(error.fields).map(([field, [message]]) => `${field}: ${message}`);
    throw data(causes.join(" ") || error.message, badPath ? 404 : error.status);
  }
}

/** What a page does once its command has succeeded. */
type Then<Output, Result> = (output: Output, input: RawInput) => Result | Promise<Result>;

export interface Submission<Result> {
  operation: Operation;
  handle(input: RawInput, caller: Caller): Promise<Result>;
}

/** One thing that a page's forms can ask for; see `submitOneOf`. */
export function intent<Output, Result>(
  operation: Operation<Output>,
  then: Then<Output, Result>,
): Submission<Result> {
  return {
    operation,
    handle: async (input, caller) => then(await perform(operation, input, caller), input),
  };
}

/** Runs a command on the posted form. A failure returns to the form with what was typed. */
export function submit<Output, Result>(
  args: RouteArgs,
  operation: Operation<Output>,
  then: Then<Output, Result>,
  /** For fields that scripts would have filled in. They are kept through a refusal too. */
  whereBlank: RawInput = {},
) {
  const only = intent(operation, then);
  return runForm(args, [only], () => only, whereBlank);
}

/** For a page with several forms, each of which sends its key as the field `intent`. */
export function submitOneOf<Result>(args: RouteArgs, intents: Record<string, Submission<Result>>) {
  const byName = new Map<unknown, Submission<Result>>(Object.entries(intents));
  return runForm(args, [...byName.values()], (form) => byName.get(form.intent));
}

async function runForm<Result>(
  args: RouteArgs,
  candidates: Submission<Result>[],
  choose: (form: RawInput) => Submission<Result> | undefined,
  whereBlank: RawInput = {},
): Promise<Result | DataWithStatus<FormFailure>> {
  const caller = callerOf(args);
  let form: RawInput = {};
  try {
    form = await readBody(args.request, await largestBody(candidates, caller));
    for (const [name, value] of Object.entries(whereBlank)) form[name] ||= value;
    const chosen = choose(form);
    if (!chosen) throw new AppError("malformed");
    return await chosen.handle({ ...form, ...args.params }, caller);
  } catch (error) {
    if (error instanceof Response) throw error;
    const { code, status, message, fields } = explainError(error, caller);
    if (code === "unauthenticated") throw toLogin(args);
    return data({ success: false, message, errors: fields, values: typedValues(form) }, status);
  }
}

/** A large body is read only for a caller who may use an operation that takes one. */
async function largestBody(candidates: Submission<unknown>[], caller: Caller): Promise<number> {
  let largest: number = limits.bodyBytes;
  for (const { operation } of candidates) {
    const { access, maxBytes = 0 } = operation;
    if (maxBytes <= largest) continue;
    largest = await admit(access, caller).then(
      () => maxBytes,
      () => largest,
    );
  }
  return largest;
}

/** Longer than any real field's. Nesting repeats a name, so a small body could grow without end. */
const longestFieldName = 200;

/** The form's text by field name. Passwords and files are never sent back. */
function typedValues(form: object, prefix = ""): FormFailure["values"] {
  const entries = Object.entries(form).flatMap(([key, value]: [string, unknown]) => {
    if (prefix.length + key.length > longestFieldName) return [];
    if (/password/i.test(key) || value instanceof File) return [];
    if (value && typeof value === "object" && !Array.isArray(value)) {
      return Object.entries(typedValues(value, `${prefix}${key}.`));
    }
    return [[prefix + key, [value].flat().filter((entry) => typeof entry === "string")] as const];
  });
  return Object.fromEntries(entries);
}

/** Goes to a page and shows a success message there. */
export async function redirectWithMessage(args: RouteArgs, to: string, message: string) {
  await setFlash(callerOf(args), message);
  return redirect(to, 303);
}
