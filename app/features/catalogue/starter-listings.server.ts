// What the starter files of courses, packages, products and templates have in common.
import { z } from "zod";
import { iconPattern, tintNames } from "~/lib/covers";
import { translated } from "~/lib/fields";
import { toPaise } from "~/lib/money";
import { durationUnits, statuses } from "~/lib/vocabulary";
import { addItem } from "~/platform/editing/add-item";
import type { Editable } from "~/platform/editing/editable";
import type { Context } from "~/platform/operation";
import { translatedMarkdown } from "~/platform/rich-text";
import { readContentFile } from "~/platform/shipped-files";
import type { CategoryTable } from "./listing-fields.server";

export const listingFile = z.object({
  id: z.int(),
  status: z.enum(statuses).default("published"),
  title: translated(),
  summary: translated({ max: 300 }),
  description: translatedMarkdown,
  /** The slug of its English name. */
  category: z.string(),
  icon: z.string().regex(iconPattern),
  picture: z.string().optional(),
  price: z.number(),
});

export const durationFile = z.object({ count: z.int(), unit: z.enum(durationUnits) });

const categoryFile = z.object({ name: translated(), tint: z.enum(tintNames) });

export async function loadStarterCategories(context: Context, editable: Editable): Promise<void> {
  for (const category of await readContentFile(`${editable.name}.yaml`, z.array(categoryFile))) {
    await addItem(context, editable, category);
  }
}

/** Beside what every listing has, `listing` holds the values of the editable's own fields. */
export async function addStarterListing<Listing extends z.output<typeof listingFile>>(
  context: Context,
  editable: Editable,
  { id, status, category, price, ...listing }: Listing,
  categories: CategoryTable = "categories",
): Promise<void> {
  const { id: categoryId } = await context.db
    .selectFrom(categories)
    .select("id")
    .where("slug", "=", category)
    .executeTakeFirstOrThrow(() => new Error(`No starter category has the slug ${category}`));
  const value = { ...listing, categoryId, pricePaise: toPaise(price) };
  await addItem(context, editable, value, { status, expectedId: id });
}
