import type { ImportKind } from "../import-kind";
import { courseImport } from "./courses.server";
import { leadImport } from "./leads.server";
import { studentImport } from "./students.server";

export const importKinds: Record<ImportKind["name"], ImportKind> = {
  leads: leadImport,
  students: studentImport,
  courses: courseImport,
};

export const importKindNames = Object.keys(importKinds) as ImportKind["name"][];
