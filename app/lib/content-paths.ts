export const contentPath = "/adminpannel/content";

/** On a public page, names the preview that staff see in its place. */
export const previewParameter = "staff-preview";

interface Kind {
  name: string;
  isSingle: boolean;
}

export function itemPath({ name, isSingle }: Kind, id?: number): string {
  return `${contentPath}/${name}/${isSingle ? "edit" : (id ?? "new")}`;
}

/** A kind's list, or its form where there is only one of it. */
export function kindPath(kind: Kind): string {
  return kind.isSingle ? itemPath(kind) : `${contentPath}/${kind.name}`;
}
