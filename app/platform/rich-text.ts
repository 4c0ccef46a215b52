import { z } from "zod";
import { translated } from "~/lib/fields";

const plainTags =
  "p br h2 h3 h4 ul ol li strong em s code pre blockquote hr table thead tbody tr th td";

/** Leaves only the markup that `RichText` styles. All HTML passes through here before it is stored. */
export async function sanitiseHtml(html: string): Promise<string> {
  const { default: xss } = await import("xss");
  return xss(html, {
    allowList: { ...Object.fromEntries(plainTags.split(" ").map((tag) => [tag, []])), a: ["href"] },
    stripIgnoreTag: true,
    stripIgnoreTagBody: ["script", "style"],
  });
}

async function markdownToHtml(markdown: string): Promise<string> {
  const { marked } = await import("marked");
  return (await sanitiseHtml(await marked.parse(markdown))).trim();
}

/** A field of a content file that is written in Markdown and stored as HTML. */
export const translatedMarkdown = translated({ max: 50_000, multiline: true }).transform(
  async ({ en, hi }) => ({ en: await markdownToHtml(en), hi: hi && (await markdownToHtml(hi)) }),
);

/** An editor that was emptied still holds a paragraph. */
async function cleanOrNothing(html = ""): Promise<string | undefined> {
  const clean = (await sanitiseHtml(html)).trim();
  return clean.replace(/<[^>]*>|&nbsp;/g, "").trim() ? clean : undefined;
}

/** A field that arrives from an editor as HTML. */
export const translatedHtml = translated({ max: 100_000, multiline: true })
  .transform(async ({ en, hi }) => ({
    en: (await cleanOrNothing(en)) ?? "",
    hi: await cleanOrNothing(hi),
  }))
  .pipe(
    z.object({
      en: z.string().min(1, "Write some text"),
      hi: z.union([z.string(), z.undefined()]),
    }),
  );
