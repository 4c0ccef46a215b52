import { choice, optional } from "./fields";

/**
 * The `?sort=` of a list: one of `keys`, with a minus before it for descending order.
 * It gives what `orderBy` takes. Order by `id` as well, so that no row falls between two pages.
 */
export function sortField<const Key extends string>(
  keys: readonly Key[],
  usual: NoInfer<Key | `-${Key}`>,
) {
  const orders = keys.flatMap((key) => [key, `-${key}`]);
  return optional(choice(orders)).transform((order = usual) => ({
    by: order.replace(/^-/, "") as Key,
    direction: order.startsWith("-") ? ("desc" as const) : ("asc" as const),
  }));
}
