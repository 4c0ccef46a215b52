import { type Locale, localisePath } from "~/lib/locale";
import { getLocale } from "~/paraglide/runtime.js";
import { useSearchWith } from "~/ui/use-search-with";

/** Each language by its own name, so that a reader of either can find theirs. */
const names: Record<Locale, string> = { en: "English", hi: "हिन्दी" };

/** This very page in another language. */
export function LanguageLink({ locale, className }: { locale: Locale; className: string }) {
  return (
    <a
      href={localisePath(useSearchWith()(), locale)}
      lang={locale}
      hrefLang={locale}
      aria-current={locale === getLocale() || undefined}
      className={locale === "hi" ? `${className} font-['Anek_Hindi_Name']` : className}
    >
      {names[locale]}
    </a>
  );
}
