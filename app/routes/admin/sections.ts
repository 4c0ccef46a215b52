import {
  FileUser,
  GraduationCap,
  Inbox,
  LayoutDashboard,
  LifeBuoy,
  type LucideIcon,
  Megaphone,
  Presentation,
  Send,
  ShieldCheck,
} from "lucide-react";
import type { Permission } from "~/lib/permissions";

export interface Section {
  to: string;
  label: string;
  /** Decides only whether the link shows; each page's operations check for themselves. */
  permission: Permission;
}

/** A group with one section that its viewer may open shows as a plain link. */
export interface SectionGroup {
  label: string;
  icon: LucideIcon;
  sections: Section[];
}

export const officePath = "/adminpannel";

function section(path: string, label: string, permission: Permission): Section {
  return { to: officePath + path, label, permission };
}

function single(icon: LucideIcon, only: Section): SectionGroup {
  return { label: only.label, icon, sections: [only] };
}

export const sectionGroups: SectionGroup[] = [
  single(LayoutDashboard, section("", "Dashboard", "office:enter")),
  {
    label: "Leads",
    icon: Inbox,
    sections: [
      section("/follow-ups", "Follow-ups", "leads:read"),
      section("/leads", "All leads", "leads:read"),
      section("/leads/report", "Lead report", "leads:read"),
    ],
  },
  single(GraduationCap, section("/students", "Students", "students:read")),
  {
    label: "Instructors",
    icon: Presentation,
    sections: [
      section("/instructors", "All instructors", "users:manage"),
      section("/instructors/requests", "Requests", "users:manage"),
    ],
  },
  single(FileUser, section("/members", "Member applications", "members:review")),
  single(LifeBuoy, section("/support", "Support", "support:answer")),
  single(Megaphone, section("/notices", "Notice board", "office:enter")),
  single(Send, section("/outbox", "Outbox", "outbox:manage")),
  {
    label: "Authentication",
    icon: ShieldCheck,
    sections: [
      section("/users", "Users", "users:manage"),
      section("/staff", "Staff", "users:manage"),
      section("/api-keys", "API keys", "api-keys:manage"),
      section("/audit", "Audit log", "audit:read"),
      section("/security", "Security", "security:manage"),
    ],
  },
];

/** The nearest section at or above an address, with the icon of its group. */
export function sectionAt(address: string) {
  const [path] = address.toLowerCase().split("?");
  return sectionGroups
    .flatMap(({ sections, icon }) => sections.map((section) => ({ section, icon })))
    .filter(({ section }) => `${path}/`.startsWith(`${section.to}/`))
    .sort((a, b) => b.section.to.length - a.section.to.length)[0];
}
