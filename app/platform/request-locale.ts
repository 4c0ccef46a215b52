import { AsyncLocalStorage } from "node:async_hooks";
import type { Locale } from "~/lib/locale";
import { overwriteGetLocale } from "~/paraglide/runtime.js";

const current = new AsyncLocalStorage<Locale>();

overwriteGetLocale(() => current.getStore() ?? "en");

/** Every message that `work` asks for, however deep or late, comes in this language. */
export function inLocale<Result>(locale: Locale, work: () => Result): Result {
  return current.run(locale, work);
}
