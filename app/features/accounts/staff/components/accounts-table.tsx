import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Role } from "~/lib/permissions";
import { EmptyState } from "~/ui/empty-state";
import { Instant } from "~/ui/instant";
import { type Column, DataTable } from "~/ui/table/data-table";
import { TableSearch } from "~/ui/table/table-search";
import { useIsNarrowed } from "~/ui/table/use-is-narrowed";
import { accountStatuses, roleOptions, statusLabels } from "../labels";
import type { AccountList } from "../list-accounts.server";
import { RoleBadges, StatusBadge } from "./badges";
import { Contact } from "./contact";

type AccountColumn = Column<AccountList["rows"][number]>;

interface AccountsTableProps {
  caption: string;
  accounts: AccountList;
  /** The roles to filter by. Without them, roles are not shown. */
  roles?: readonly Role[];
  /** What this list shows that the others do not. */
  extra?: AccountColumn;
  empty?: ReactNode;
}

const statusFilter = {
  name: "status",
  label: "Status",
  options: accountStatuses.map((value) => ({ value, label: statusLabels[value].label })),
};

const rolesColumn: AccountColumn = {
  header: "Roles",
  cell: ({ roles }) => <RoleBadges roles={roles} />,
};

/** Each name leads to the account's page below the list's own address. */
export function AccountsTable({ caption, accounts, roles, extra, empty }: AccountsTableProps) {
  const roleFilter = roles ? [{ name: "role", label: "Role", options: roleOptions(roles) }] : [];
  const filters = [...roleFilter, statusFilter];
  const isNarrowed = useIsNarrowed(filters);
  const noMatch = (
    <EmptyState title="Nobody matches">Try part of a name, phone or email.</EmptyState>
  );
  if (accounts.total === 0 && !isNarrowed) return empty;

  return (
    <>
      <TableSearch label="Name, phone or email" filters={filters} />
      <DataTable
        caption={caption}
        data={accounts}
        empty={noMatch}
        usualSort="-joined"
        columns={[
          {
            header: "Name",
            sort: "name",
            cell: ({ id, name }) => (
              <Link to={String(id)} className="link">
                {name}
              </Link>
            ),
          },
          { header: "Contact", cell: (account) => <Contact {...account} /> },
          ...(roles ? [rolesColumn] : []),
          ...(extra ? [extra] : []),
          { header: "Joined", sort: "-joined", cell: (row) => <Instant value={row.createdAt} /> },
          { header: "Status", cell: ({ status }) => <StatusBadge status={status} /> },
        ]}
      />
    </>
  );
}
