import { coverUrl } from "~/lib/covers";
import { locales, localisePath } from "~/lib/locale";
import { getLocale } from "~/paraglide/runtime.js";
import { useSiteFacts } from "./site-facts";

interface PageMetaProps {
  title: string;
  description: string;
  /** The page's one true address, without the language. */
  path: string;
  /** A path to an uploaded picture or to a generated cover. */
  picture?: string;
  type?: "website" | "article";
  /** For a title that is complete as it is, without the company's name. */
  exactTitle?: boolean;
}

const defaultPicture = coverUrl({ tint: "night", seed: 1, icon: "lucide:graduation-cap" });

/** Everything that search engines and chat apps read of a public page. React lifts it into <head>. */
export function PageMeta(props: PageMetaProps) {
  const { title, description, path, picture = defaultPicture, type = "website" } = props;
  const { name, origin } = useSiteFacts();
  const url = useAbsoluteUrl();
  return (
    <>
      <title>{props.exactTitle ? title : `${title} | ${name}`}</title>
      <meta name="description" content={description} />
      <link rel="canonical" href={url(path)} />
      {locales.map((locale) => (
        <link
          key={locale}
          rel="alternate"
          hrefLang={locale}
          href={origin + localisePath(path, locale)}
        />
      ))}
      <link rel="alternate" hrefLang="x-default" href={origin + path} />
      <meta property="og:type" content={type} />
      <meta property="og:site_name" content={name} />
      <meta property="og:locale" content={`${getLocale()}_IN`} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:url" content={url(path)} />
      <meta
        property="og:image"
        content={origin + picture.replace(/^(\/covers\/.*)\.svg$/, "$1.png")}
      />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

/** The title of a page that search engines should leave alone. */
export function UnlistedPageMeta({ title }: { title: string }) {
  return (
    <>
      <title>{`${title} | ${useSiteFacts().name}`}</title>
      <meta name="robots" content="noindex" />
    </>
  );
}

/** Gives a page's whole address in the current language. */
export function useAbsoluteUrl() {
  const { origin } = useSiteFacts();
  return (path: string) => origin + localisePath(path, getLocale());
}

export function StructuredData({ data }: { data: object }) {
  // No "<" is left, so no text in the data can end the script.
  const json = JSON.stringify({ "@context": "https://schema.org", ...data }).replaceAll(
    "<",
    "\\u003c",
  );
  // biome-ignore lint/security/noDangerouslySetInnerHtml: escaped above
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}
