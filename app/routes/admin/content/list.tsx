import { Plus } from "lucide-react";
import { Link, redirect, useSearchParams } from "react-router";
import { contentPath, itemPath } from "~/lib/content-paths";
import { intent, load, redirectWithMessage, submitOneOf } from "~/platform/pages";
import { AreaHeading } from "~/ui/area-heading";
import { EmptyState } from "~/ui/empty-state";
import { DataTable } from "~/ui/table/data-table";
import { TableSearch } from "~/ui/table/table-search";
import { deleteContent } from "~/workflows/editing/delete-content.server";
import { listContent } from "~/workflows/editing/list-content.server";
import { moveContent } from "~/workflows/editing/move-content.server";
import { confirmSample } from "~/workflows/editing/samples.server";
import { setContentStatus } from "~/workflows/editing/set-content-status.server";
import { ExportButton } from "../export-button";
import type { Route } from "./+types/list";
import { GalleryUploader } from "./gallery-uploader";
import { columnsOf } from "./list-columns";
import { statusLooks } from "./statuses";

export { surviveLostConnection as clientAction } from "~/ui/form/survive-lost-connection";

export async function loader(args: Route.LoaderArgs) {
  const list = await load(args, listContent);
  if (list.kind.isSingle) throw redirect(list.kind.path);
  return list;
}

const stay = () => null;

export const action = (args: Route.ActionArgs) =>
  submitOneOf<Response | null>(args, {
    status: intent(setContentStatus, stay),
    move: intent(moveContent, stay),
    confirm: intent(confirmSample, stay),
    delete: intent(deleteContent, ({ kind, message }) =>
      redirectWithMessage(args, kind.path, message),
    ),
  });

export default function ContentList({ loaderData: list }: Route.ComponentProps) {
  const { kind } = list;
  const [parameters] = useSearchParams();
  const isFiltered = Boolean(parameters.get("q") || parameters.get("status"));
  const usualSort = kind.sortKeys[0] === "updated" ? "-updated" : kind.sortKeys[0];
  const isInOrder = !isFiltered && (parameters.get("sort") || usualSort) === "position";
  const options = kind.statuses.map((value) => ({ value, label: statusLooks[value].label }));

  return (
    <>
      <AreaHeading
        title={kind.label}
        lead={kind.hint}
        back={{ to: contentPath, label: "Site content" }}
      >
        {kind.page && (
          <a href={kind.page} className="button-outline">
            View the page
          </a>
        )}
        <ExportButton kind={kind.name} />
        {!kind.isGallery && (
          <Link to={itemPath(kind)} className="button">
            <Plus size={18} /> New {kind.noun}
          </Link>
        )}
      </AreaHeading>
      {kind.isGallery && <GalleryUploader key={kind.name} kind={kind} />}
      {(isFiltered || list.total > 0) && (
        <TableSearch
          label={`Search ${kind.label.toLowerCase()}`}
          filters={options.length > 0 ? [{ name: "status", label: "Status", options }] : []}
        />
      )}
      <DataTable
        caption={kind.label}
        data={list}
        usualSort={usualSort}
        columns={columnsOf(list, isInOrder)}
        empty={
          isFiltered ? (
            <EmptyState title="Nothing matches">Try fewer words, or another status.</EmptyState>
          ) : (
            <EmptyState title="Nothing here yet" icon="lucide:file-plus">
              Add the first {kind.noun}, and it appears in this list.
            </EmptyState>
          )
        }
      />
    </>
  );
}
