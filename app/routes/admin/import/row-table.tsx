import { DataTable } from "~/ui/table/data-table";
import type { ImportDetails } from "~/workflows/imports/get-import.server";

type Row = ImportDetails["rows"]["rows"][number];

export function RowTable({ job, caption }: { job: ImportDetails; caption: string }) {
  return (
    <DataTable
      caption={caption}
      data={job.rows}
      empty={null}
      columns={[
        {
          header: "In the file",
          cell: ({ id }) => <span className="whitespace-nowrap">Row {id}</span>,
        },
        job.shown === "bad"
          ? { header: "Problem", cell: problemsOf }
          : { header: "Read as", cell: ({ summary }) => summary },
      ]}
    />
  );
}

function problemsOf({ problems }: Row) {
  return (
    <ul className="grid gap-2">
      {problems.map(({ column, value, cause }) => (
        <li key={`${column} ${cause}`}>
          {column && (
            <p>
              <span className="font-semibold">{column}</span>
              {value && `: ${value}`}
            </p>
          )}
          <p className="text-danger">{cause}</p>
        </li>
      ))}
    </ul>
  );
}
