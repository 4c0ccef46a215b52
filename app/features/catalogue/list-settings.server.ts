import { z } from "zod";
import { limits } from "~/lib/limits";
import { query } from "~/platform/operation";
import { defineSettings } from "~/platform/settings";

const steps = (first: number, more: number) =>
  z.object({ first: z.int().min(1), more: z.int().min(1) }).default({ first, more });

/** How many items a public list shows at first, and how many each "Load More" adds. */
export const listSettings = defineSettings(
  "lists",
  z.object({ catalogue: steps(2, 4), templates: steps(6, 3) }),
);

export const getListSteps = query({
  name: "get-list-steps",
  summary: "How many items the public lists show at first and add at a time",
  access: "public",
  input: z.object({}),
  remember: true,
  run: (_input, { db }) => listSettings.read(db),
});

/** The length of a list whose address says `?show=`. Nonsense there gives the first length. */
export function lengthToShow(url: URL, { first }: { first: number }): number {
  const asked = Number(url.searchParams.get("show"));
  return Number.isInteger(asked) && asked > 0 ? Math.min(asked, limits.listLength) : first;
}
