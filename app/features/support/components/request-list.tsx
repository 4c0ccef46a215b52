import type { ReactNode } from "react";
import { Link } from "react-router";
import { Instant } from "~/ui/instant";
import type { SupportRequest } from "../threads.server";
import { StatusBadge } from "./status-badge";

interface RequestListProps {
  requests: SupportRequest[];
  pathOf(id: number): string;
  /** For staff, who see the requests of many people. */
  withNames?: boolean;
  empty?: ReactNode;
}

export function RequestList({ requests, pathOf, withNames, empty }: RequestListProps) {
  if (requests.length === 0) return empty;
  return (
    <ul className="divide-y">
      {requests.map(({ id, name, subject, status, updatedAt }) => (
        <li key={id} className="relative flex items-center gap-3 py-2.5 first:pt-0 last:pb-0">
          <div className="min-w-0 flex-1">
            <Link
              to={pathOf(id)}
              className="font-semibold text-action after:absolute after:inset-0 hover:underline"
            >
              {subject}
            </Link>
            <p className="text-caption text-quiet">
              {withNames && `${name} · `}
              <Instant value={updatedAt} as="dateTime" />
            </p>
          </div>
          <StatusBadge status={status} />
        </li>
      ))}
    </ul>
  );
}
