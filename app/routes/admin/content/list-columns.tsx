import { Link } from "react-router";
import { itemPath } from "~/lib/content-paths";
import { coverUrl } from "~/lib/covers";
import type { OutputOf } from "~/platform/operation";
import { Instant } from "~/ui/instant";
import { Picture } from "~/ui/picture";
import type { Column } from "~/ui/table/data-table";
import type { ContentRow, listContent } from "~/workflows/editing/list-content.server";
import { ItemMenu, MoveButtons } from "./item-actions";
import { ItemBadges } from "./statuses";

type Columns = [Column<ContentRow>, ...Column<ContentRow>[]];

/** Places and arrows show only while the rows are in the order that visitors see. */
export function columnsOf(
  { kind, rows, offset, total }: OutputOf<typeof listContent>,
  isInOrder: boolean,
): Columns {
  const placeOf = (row: ContentRow) => offset + rows.indexOf(row) + 1;
  const hasPictures = rows.some(({ picture }) => picture);

  const name: Column<ContentRow> = {
    header: "Name",
    sort: "title",
    cell: (row) => (
      <div className="flex items-center gap-3">
        {hasPictures && (
          <Picture
            src={row.picture ?? null}
            fallback={coverUrl({ tint: "indigo", seed: row.id })}
            className="h-12 w-16 flex-none rounded-control"
          />
        )}
        <div className="min-w-0">
          <Link to={itemPath(kind, row.id)} className="link">
            {row.title}
          </Link>
          {row.hindiTitle && (
            <span lang="hi" className="block text-caption font-normal text-quiet">
              {row.hindiTitle}
            </span>
          )}
        </div>
      </div>
    ),
  };
  const status: Column<ContentRow> = {
    header: "Status",
    sort: kind.sortKeys.includes("status") ? "status" : undefined,
    cell: (row) => (row.status || row.sample) && <ItemBadges {...row} />,
  };
  const updated: Column<ContentRow> = {
    header: "Changed",
    sort: "-updated",
    cell: ({ updatedAt }) =>
      updatedAt && (
        <span className="whitespace-nowrap">
          <Instant value={updatedAt} />
        </span>
      ),
  };
  const place: Column<ContentRow> = {
    header: "Place",
    sort: "position",
    cell: (row) => isInOrder && placeOf(row),
  };
  const actions: Column<ContentRow> = {
    header: "Actions",
    isAction: true,
    cell: (item) => (
      <div className="flex items-center max-md:-mx-3 md:float-right md:-my-2">
        {isInOrder && (
          <MoveButtons
            {...{ kind, item }}
            isFirst={placeOf(item) === 1}
            isLast={placeOf(item) === total}
          />
        )}
        <ItemMenu {...{ kind, item }} buttonClassName="menu-item gap-1.5" />
      </div>
    ),
  };

  return [
    name,
    ...(rows.some((row) => row.status || row.sample) ? [status] : []),
    ...(kind.sortKeys.includes("updated") ? [updated] : []),
    ...(kind.sortKeys.includes("position") ? [place] : []),
    actions,
  ];
}
