import { Link } from "react-router";
import { Instant } from "~/ui/instant";
import type { Activity } from "./get-recent-activity.server";

export function ActivityList({ activity }: { activity: Activity[] }) {
  if (activity.length === 0) return <p className="text-quiet">Nothing in the last 30 days.</p>;
  return (
    <ul aria-label="Recent activity" className="grid grid-cols-1 gap-3 border-l-2 pl-4">
      {activity.map(({ id, text, lead, by, at }) => (
        <li key={id}>
          <p>
            {lead && (
              <Link to={lead.to} className="link">
                {lead.name}
              </Link>
            )}
            {lead && ": "}
            {text}
          </p>
          <p className="text-caption text-quiet">
            {by && `${by} · `}
            <Instant value={at} as="dateTime" />
          </p>
        </li>
      ))}
    </ul>
  );
}
