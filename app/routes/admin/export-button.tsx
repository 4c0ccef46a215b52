import { Download } from "lucide-react";
import { useSearchParams } from "react-router";
import { can } from "~/lib/permissions";
import { useStaffMember } from "./use-staff-member";

/** Downloads what the page's search and filters match. A plain form, since the answer is a file. */
export function ExportButton({ kind }: { kind: string }) {
  const [parameters] = useSearchParams();
  if (!can(useStaffMember(), "tables:export")) return null;
  return (
    <form method="post" action="/files/export">
      {Object.entries({ ...Object.fromEntries(parameters), table: kind }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <button type="submit" className="button-outline max-sm:px-3">
        <Download size={18} />
        <span>
          <span className="max-sm:sr-only">Export</span> CSV
        </span>
      </button>
    </form>
  );
}
