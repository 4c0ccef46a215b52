import { Pin } from "lucide-react";
import type { ReactNode } from "react";
import { Instant } from "~/ui/instant";
import type { BoardNotice } from "../notices.server";

interface NoticeListProps {
  notices: BoardNotice[];
  /** The buttons under a notice that the viewer may change. */
  actionsFor?(notice: BoardNotice): ReactNode;
}

export function NoticeList({ notices, actionsFor }: NoticeListProps) {
  if (notices.length === 0) return <p className="text-quiet">No notice is on the board.</p>;
  return (
    <ul aria-label="Notices" className="grid grid-cols-1 content-start gap-2">
      {notices.map((notice) => (
        <li
          key={notice.id}
          className={`rounded-control px-4 py-3 ${notice.isPinned ? "bg-warning-soft" : "bg-sunken"}`}
        >
          <p className="whitespace-pre-line">{notice.text}</p>
          <p className="mt-1 flex flex-wrap items-center gap-x-2 text-caption text-quiet">
            {notice.isPinned && (
              <span className="flex items-center gap-1 font-semibold text-warning">
                <Pin size={14} /> Pinned
              </span>
            )}
            <span>
              {notice.author} · <Instant value={notice.createdAt} as="dateTime" />
            </span>
          </p>
          {notice.mayChange && actionsFor?.(notice)}
        </li>
      ))}
    </ul>
  );
}
