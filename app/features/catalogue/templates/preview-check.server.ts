import type { TemplatePreview } from "~/db/tables/products";
import { invalidField } from "~/lib/errors";
import { localPath } from "~/lib/local-path";
import type { FrameVerdict } from "~/lib/vocabulary";
import type { Config } from "~/platform/config";
import { checkFrame } from "~/platform/frame-check/check-frame";

/** `address` is a path on this site or a web address. */
export async function checkPreview(address: string, config: Config): Promise<TemplatePreview> {
  const url = new URL(address, config.publicUrl);
  // This site may frame its own pages. Kept as a path, one survives a change of domain.
  const path = localPath(config.ownOrigins.includes(url.origin) ? url.pathname + url.search : "");
  if (path) return { url: path, verdict: "allowed" };

  if (url.username || url.password) {
    const advice = "Visitors see this address, so leave out the name and password";
    throw invalidField("previewUrl", advice);
  }
  return { url: url.href, verdict: await checkFrame(url, new URL(config.publicUrl)) };
}

const causes: Record<Exclude<FrameVerdict, "allowed">, string> = {
  forbids_framing: "That site does not let other sites show it",
  not_https: "The preview address, or one that it leads to, does not start with https://",
  not_public: "The preview address is not on the public internet",
  too_many_redirects: "The preview address keeps redirecting",
  error_page: "The preview address answered with an error page",
  unreachable: "The preview address did not answer",
};

export function explainVerdict(verdict: FrameVerdict): string {
  if (verdict === "allowed") return "The preview opens inside this site.";
  return `${causes[verdict]}, so visitors get a link that opens it in a new tab. Save again to check again.`;
}
