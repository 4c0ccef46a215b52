import type { Db } from "~/db/connection";
import { freeSlugIn } from "~/db/free-slug";
import { countRows } from "~/db/queries";
import { defineEditable } from "~/platform/editing/editable";
import * as field from "~/platform/editing/field-kinds";
import { usedBy } from "~/platform/editing/in-use";
import { tableStore } from "~/platform/editing/table-store";
import { blogPath, postPath } from "./paths";

async function everyTag(db: Db) {
  const rows = await db.selectFrom("tags").select(["id", "name"]).orderBy("slug").execute();
  return rows.map(({ id, name }) => ({ id, label: name.en }));
}

export const posts = defineEditable({
  name: "posts",
  label: "Blog posts",
  noun: "post",
  page: blogPath,
  store: tableStore({
    table: "posts",
    has: ["updatedAt"],
    statuses: ["draft", "published", "archived"],
    fields: {
      title: field.words("Title", { hint: "The address follows it until the post is published." }),
      summary: field.paragraph("Summary", { max: 500 }),
      body: field.richText("Text"),
      publishedAt: field.instant("Publishing time", {
        section: "Publishing",
        hint: "A published post shows from this time on, so a later one schedules it.",
      }),
      tagIds: field.references("Tags", everyTag),
      picture: field.optional(field.picture("Picture", { section: "Cover" })),
      icon: field.icon("Icon", { hint: "Drawn on the cover while there is no picture." }),
      tint: field.tint("Colour"),
    },
    apart: ["tagIds"],
    initial: ({ now }) => ({ publishedAt: now, icon: "lucide:pen-line", tint: "indigo" as const }),
    async read({ id }, db) {
      const own = db.selectFrom("postTags").select("tagId").where("postId", "=", id);
      return { tagIds: (await own.orderBy("tagId").execute()).map(({ tagId }) => tagId) };
    },
    async columns({ title }, { db, row }) {
      if (row?.wasPublished) return {};
      const wanted = { title: title.en, fallback: "post", ownId: row?.id };
      return { slug: await freeSlugIn(db, "posts", wanted) };
    },
    async afterWrite({ tagIds }, { db, id: postId }) {
      await db.deleteFrom("postTags").where("postId", "=", postId).execute();
      for (const tagId of tagIds)
        await db.insertInto("postTags").values({ postId, tagId }).execute();
    },
    onStatus: (_row, status) => (status === "published" ? { wasPublished: true } : undefined),
    toReveal: ({ publishedAt }, { now }) => (publishedAt > now ? { publishedAt: now } : {}),
    path: ({ slug }) => postPath(slug),
  }),
});

export const tags = defineEditable({
  name: "tags",
  label: "Blog tags",
  noun: "tag",
  page: blogPath,
  store: tableStore({
    table: "tags",
    fields: { name: field.words("Name", { max: 60 }) },
    columns: async ({ name }, { db, row }) => ({
      slug: row?.slug ?? (await freeSlugIn(db, "tags", { title: name.en, fallback: "tag" })),
    }),
    whyKept: async ({ id }, db) =>
      usedBy({ post: await countRows(db.selectFrom("postTags").where("tagId", "=", id)) }),
  }),
});
