import type { ItemKind, ItemRef } from "~/lib/vocabulary";

const folders: Record<ItemKind, string> = {
  course: "/courses/courseDetails",
  package: "/courses/packages",
};

export function itemPath({ kind, id }: ItemRef): string {
  return `${folders[kind]}/${id}`;
}

export function coursePath(id: number): string {
  return itemPath({ kind: "course", id });
}
