import { Link } from "react-router";
import { type Matches, searchOffice } from "~/features/reports/search-office.server";
import { formatCount } from "~/lib/money";
import { load } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { Panel } from "~/ui/panel";
import type { Route } from "./+types/search";

export const loader = (args: Route.LoaderArgs) => load(args, searchOffice);

export default function Search({ loaderData: { q, groups } }: Route.ComponentProps) {
  const total = groups.reduce((sum, group) => sum + group.total, 0);
  const summary = `${formatCount(total)} ${total === 1 ? "match" : "matches"} for “${q}”`;
  return (
    <>
      <AreaHeading title="Search" lead={<span role="status">{q && summary}</span>} />
      {total === 0 && (
        <EmptyState title={q ? "Nothing matches" : "Type in the box above"}>
          Part of a name, phone number, email or course title is enough.
        </EmptyState>
      )}
      <div className="grid grid-cols-1 items-start gap-3 sm:gap-5 xl:grid-cols-2">
        {q && groups.map((group) => <Group key={group.label} q={q} {...group} />)}
      </div>
    </>
  );
}

function Group({ q, label, list, total, rows }: Matches & { q: string }) {
  const all = total > rows.length && (
    <Link to={`${list}?${new URLSearchParams({ q })}`} className="link">
      All {formatCount(total)} {label.toLowerCase()}
    </Link>
  );
  return (
    <Panel title={label} action={all}>
      <ul className="-mx-2">
        {rows.map(({ name, detail, to }) => (
          <li key={to}>
            <Link to={to} className="block rounded-control px-2 py-2 hover:bg-sunken">
              <span className="block font-semibold text-action">{name}</span>
              <span className="block text-caption text-quiet">{detail}</span>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
