import { z } from "zod";
import { formatCount } from "~/lib/money";
import { type OutputOf, query } from "~/platform/operation";
import { sourcesFor } from "./sources.server";

export const getNotifications = query({
  name: "get-notifications",
  summary: "How much of each kind of work is waiting for this member of staff",
  access: "office:enter",
  input: z.object({}),
  async run(_input, context) {
    const notifications = [];
    for (const source of sourcesFor(context.actor)) {
      const count = await source.count(context);
      const text = `${formatCount(count)} ${source.waiting[count === 1 ? "one" : "many"]}`;
      if (count > 0) notifications.push({ to: source.list.to, count, text });
    }
    return notifications;
  },
});

export type Notification = OutputOf<typeof getNotifications>[number];
