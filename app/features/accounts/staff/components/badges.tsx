import { type Role, staffRoles } from "~/lib/permissions";
import { Badge } from "~/ui/badge";
import { type AccountStatus, roleLabels, statusLabels } from "../labels";

export function RoleBadges({ roles }: { roles: readonly Role[] }) {
  return (
    <span className="inline-flex flex-wrap gap-1">
      {roles.map((role) => (
        <Badge key={role} tone={staffRoles.includes(role) ? "info" : "neutral"}>
          {roleLabels[role].label}
        </Badge>
      ))}
    </span>
  );
}

export function StatusBadge({ status }: { status: AccountStatus }) {
  const { tone, label } = statusLabels[status];
  return <Badge tone={tone}>{label}</Badge>;
}
