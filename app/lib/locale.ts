export const locales = ["en", "hi"] as const;
export type Locale = (typeof locales)[number];

/** Content in both languages. Where the Hindi is missing, the English shows. */
export interface Translated {
  en: string;
  hi?: string;
}

export function translate(text: Translated, locale: Locale): string {
  return text[locale] || text.en;
}

export function localeOfPath(path: string): Locale {
  return /^\/hi(?:$|[/?#])/i.test(path) ? "hi" : "en";
}

/**
 * The router's basename. `<Link>`, `<Form>` and `redirect()` add it by themselves, so the app
 * writes every path without a language and only plain URLs need `localisePath`.
 */
export function basenameOf(locale: Locale): string {
  return locale === "en" ? "/" : `/${locale}`;
}

export function localisePath(path: string, locale: Locale): string {
  if (locale === "en") return path;
  return basenameOf(locale) + path.replace(/^\/(?=$|[?#])/, "");
}

export function withoutLocale(path: string): string {
  return localeOfPath(path) === "en" ? path : path.replace(/^\/hi\/?/i, "/");
}
