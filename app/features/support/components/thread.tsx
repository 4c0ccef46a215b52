import { m } from "~/paraglide/messages.js";
import { Avatar } from "~/ui/avatar";
import { Badge } from "~/ui/badge";
import { Instant } from "~/ui/instant";
import type { SupportMessage } from "../threads.server";

export function Thread({ messages }: { messages: SupportMessage[] }) {
  return (
    <ol aria-label={m.support_messages()} className="card divide-y">
      {messages.map(({ id, author, isFromStaff, text, createdAt }) => (
        <li key={id} className="flex gap-3 p-4 sm:p-5">
          <Avatar name={author} className="size-10 text-caption" />
          <div className="min-w-0">
            <p className="flex flex-wrap items-center gap-x-2">
              <span className="font-semibold">{author}</span>
              {isFromStaff && <Badge>{m.support_staff()}</Badge>}
              <span className="text-caption text-quiet">
                <Instant value={createdAt} as="dateTime" />
              </span>
            </p>
            <p className="mt-1 max-w-prose whitespace-pre-line">{text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
