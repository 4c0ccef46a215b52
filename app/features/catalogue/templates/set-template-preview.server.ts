import { z } from "zod";
import { json } from "~/db/columns";
import type { TemplatePreview } from "~/db/tables/products";
import { invalidField, notFound } from "~/lib/errors";
import { id, optional, text } from "~/lib/fields";
import { localPath } from "~/lib/local-path";
import type { Config } from "~/platform/config";
import { markContentChanged } from "~/platform/content-version";
import { checkFrame } from "~/platform/frame-check/check-frame";
import { command } from "~/platform/operation";

export const setTemplatePreview = command({
  name: "set-template-preview",
  summary: "Set or clear the address that previews a template, and find out if it can be framed",
  access: "content:edit",
  input: z.object({ id: id(), url: optional(text({ max: 2000 })) }),
  prepare: async ({ url }, { config }) => (url ? examine(url, config) : null),
  async run({ id }, { db, now }, preview) {
    await db
      .updateTable("templates")
      .set({ preview: preview && json(preview), updatedAt: now })
      .where("id", "=", id)
      .returning("id")
      .executeTakeFirstOrThrow(notFound);
    await markContentChanged(db);
    return { preview };
  },
});

async function examine(typed: string, { publicUrl, ownOrigins }: Config): Promise<TemplatePreview> {
  const url = /^https?:\/\//i.test(typed) && URL.canParse(typed) ? new URL(typed) : undefined;
  // This site may frame its own pages. Kept as a path, one survives a change of domain.
  const path = localPath(
    url && ownOrigins.includes(url.origin) ? url.pathname + url.search : typed,
  );
  if (path) return { url: path, verdict: "allowed" };

  if (!url) throw invalidField("url", "Start the address with https://");
  if (url.username || url.password) {
    throw invalidField("url", "Visitors see this address, so leave out the name and password");
  }
  return { url: url.href, verdict: await checkFrame(url, new URL(publicUrl)) };
}
