import { z } from "zod";
import { type Operation, query } from "~/platform/operation";
import { load, type RouteArgs } from "~/platform/pages";

/** For a page that is only a form: it opens for those who may run its command. */
export function loadFormFor(args: RouteArgs, { name, summary, access }: Operation) {
  return load(args, query({ name, summary, access, input: z.object({}), run: async () => null }));
}
