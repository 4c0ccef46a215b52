import { z } from "zod";
import { query } from "~/platform/operation";
import { sourcesFor } from "./sources.server";

/** Few enough that the rest of the dashboard stays in reach. */
const mostRows = 7;

export const getNeeds = query({
  name: "get-needs",
  summary: "What is waiting for this member of staff today",
  access: "office:enter",
  input: z.object({}),
  async run(_input, context) {
    const found = [];
    for (const { list, find } of sourcesFor(context.actor)) {
      found.push({ list, ...(await find(context, mostRows)) });
    }
    // The kinds take turns, so that a busy one does not push the others out of sight.
    const inTurn = found
      .flatMap(({ rows }) => rows.map((row, turn) => ({ row, turn })))
      .sort((a, b) => a.turn - b.turn);
    const chosen = new Set(inTurn.slice(0, mostRows).map(({ row }) => row));
    const kinds = found.map((kind) => ({
      ...kind,
      rows: kind.rows.filter((row) => chosen.has(row)),
    }));
    return {
      rows: kinds.flatMap(({ rows }) => rows),
      more: kinds.flatMap(({ list, rows, total }) =>
        total > rows.length ? { ...list, total } : [],
      ),
    };
  },
});
