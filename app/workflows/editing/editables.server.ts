import { editableCollections } from "~/features/content/editable-collections.server";
import { kindPath } from "~/lib/content-paths";
import type { Editable, SampleSource } from "~/platform/editing/editable";

const modules = import.meta.glob<Record<string, Editable | SampleSource>>(
  "../../features/**/*.editable.server.ts",
  { eager: true },
);
const declared = Object.values(modules).flatMap((module) => Object.values(module));

export const editables = [...declared.filter((one) => "store" in one), ...editableCollections];
export const sampleSources = declared.filter((one) => "count" in one);

export function editableNamed(name: string): Editable | undefined {
  return editables.find((editable) => editable.name === name);
}

/** What screens and programs are told of a declaration. */
export function describe({
  store,
  name,
  label,
  noun = "item",
  hint,
  page,
  isGallery = false,
}: Editable) {
  const { isSingle, statuses, sortKeys } = store;
  const path = kindPath({ name, isSingle });
  return { name, label, noun, hint, page, path, isGallery, isSingle, statuses, sortKeys };
}
export type ContentKind = ReturnType<typeof describe>;
