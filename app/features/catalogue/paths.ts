import type { ItemKind, ItemRef } from "~/lib/vocabulary";

const paths: Record<ItemKind, (id: number) => string> = {
  course: (id) => `/courses/courseDetails/${id}`,
  package: (id) => `/courses/packages/${id}`,
  product: (id) => `/products/productdetails/${id}`,
  template: (id) => `/templates/TemplatesDetail/${id}`,
  website: (id) => `/templates#${websiteAnchor(id)}`,
};

export function itemPath({ kind, id }: ItemRef): string {
  return paths[kind](id);
}

export const coursePath = paths.course;
export const productPath = paths.product;
export const templatePath = paths.template;

/** A ready-made website has no page of its own, only a card. */
export function websiteAnchor(id: number): string {
  return `website-${id}`;
}
