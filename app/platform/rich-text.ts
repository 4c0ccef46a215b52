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
  return sanitiseHtml(await marked.parse(markdown));
}

/** A field of a content file that is written in Markdown and stored as HTML. */
export const translatedMarkdown = translated({ max: 50_000, multiline: true }).transform(
  async ({ en, hi }) => ({ en: await markdownToHtml(en), hi: hi && (await markdownToHtml(hi)) }),
);
