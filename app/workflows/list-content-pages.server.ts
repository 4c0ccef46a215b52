import { z } from "zod";
import { postPath } from "~/features/blog/paths";
import { lastChangeOf, shownPosts } from "~/features/blog/shown-posts.server";
import { visibleStatuses } from "~/features/catalogue/listings.server";
import { itemPath } from "~/features/catalogue/paths";
import { legalCollections } from "~/features/content/get-legal-page.server";
import { type Context, query } from "~/platform/operation";

const itemTables = [
  { kind: "course", table: "courses", shown: visibleStatuses },
  { kind: "package", table: "packages", shown: ["published"] },
  { kind: "product", table: "products", shown: visibleStatuses },
  { kind: "template", table: "templates", shown: visibleStatuses },
] as const;

export const listContentPages = query({
  name: "list-content-pages",
  summary: "The path and last change of every visible item, post and legal page",
  access: "public",
  input: z.object({}),
  async run(_input, context) {
    return [
      ...(await itemPages(context)),
      ...(await postPages(context)),
      ...(await legalPages(context)),
    ];
  },
});

async function itemPages({ db }: Context) {
  const pages = itemTables.map(async ({ kind, table, shown }) => {
    const rows = await db
      .selectFrom(table)
      .select(["id", "updatedAt"])
      .where("status", "in", shown)
      .orderBy("id")
      .execute();
    return rows.map(({ id, updatedAt }) => ({
      path: itemPath({ kind, id }),
      changedAt: updatedAt,
    }));
  });
  return (await Promise.all(pages)).flat();
}

async function postPages(context: Context) {
  const rows = await shownPosts(context)
    .select(["slug", "publishedAt", "updatedAt"])
    .orderBy("id")
    .execute();
  return rows.map((row) => ({ path: postPath(row.slug), changedAt: lastChangeOf(row) }));
}

async function legalPages({ db }: Context) {
  const rows = await db
    .selectFrom("collectionItems")
    .select(["collection", "updatedAt"])
    .where(
      "collection",
      "in",
      legalCollections.map(({ name }) => name),
    )
    .where("status", "=", "published")
    .execute();
  return legalCollections.flatMap(({ name, page }) =>
    rows
      .filter((row) => row.collection === name)
      .map((row) => ({ path: page, changedAt: row.updatedAt })),
  );
}
