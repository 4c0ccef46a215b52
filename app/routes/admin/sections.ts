import { FileUser, Inbox, LayoutDashboard, type LucideIcon, Send } from "lucide-react";
import type { Permission } from "~/lib/permissions";

export interface Section {
  to: string;
  label: string;
  icon: LucideIcon;
  /** Decides only whether the link shows; each page's operations check for themselves. */
  permission: Permission;
}

export const sections: Section[] = [
  { to: "/adminpannel", label: "Dashboard", icon: LayoutDashboard, permission: "office:enter" },
  { to: "/adminpannel/leads", label: "Leads", icon: Inbox, permission: "leads:read" },
  {
    to: "/adminpannel/members",
    label: "Member applications",
    icon: FileUser,
    permission: "members:review",
  },
  { to: "/adminpannel/outbox", label: "Outbox", icon: Send, permission: "outbox:manage" },
];
