import type { Collection } from "./collection.server";

const modules = import.meta.glob<Record<string, Collection>>("./collections/*.server.ts", {
  eager: true,
});

export const allCollections = Object.values(modules).flatMap((module) => Object.values(module));
