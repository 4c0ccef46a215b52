import type { Operation } from "~/platform/operation";

const modules = import.meta.glob<object>("../../app/{features,workflows}/**/*.server.ts", {
  eager: true,
});

function isOperation(value: unknown): value is Operation {
  const { kind, run } = Object(value);
  return (kind === "query" || kind === "command") && typeof run === "function";
}

/** Every exported operation, by name. A new one needs no entry anywhere. */
export const operations = [...new Set(Object.values(modules).flatMap(Object.values))]
  .filter(isOperation)
  .sort((a, b) => a.name.localeCompare(b.name));

export const apiOperations = operations.filter(({ access }) => access !== "internal");

export const methodOf = ({ kind }: Operation) => (kind === "query" ? "GET" : "POST");
