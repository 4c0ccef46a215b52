import { Plus } from "lucide-react";
import { Link } from "react-router";
import type { Option } from "~/ui/form/choice-fields";
import type { Filter } from "~/ui/table/table-search";
import { inTurn, unassigned } from "../lead-choices";
import { newLeadPath } from "../paths";

const nobody = { value: unassigned, label: "Unassigned" };

export const ownerFilter = (owners: Option[]): Filter => ({
  name: "owner",
  label: "Owner",
  options: [...owners, nobody],
});

export const branchFilter = (options: Option[]): Filter => ({
  name: "branch",
  label: "Branch",
  options,
});

export const newOwnerOptions = (owners: Option[]) => [
  ...owners,
  { value: inTurn, label: "Counsellors in turn" },
  nobody,
];

export function AddLeadLink() {
  return (
    <Link to={newLeadPath} className="button pl-3.5">
      <Plus size={18} /> Add a lead
    </Link>
  );
}
