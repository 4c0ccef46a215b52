import {
  BookOpen,
  FileText,
  FileUp,
  FileUser,
  GraduationCap,
  Inbox,
  LayoutDashboard,
  LifeBuoy,
  type LucideIcon,
  Megaphone,
  Presentation,
  Settings,
  ShieldCheck,
  Star,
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

const content = (kind: string, label: string) => section(`/content/${kind}`, label, "content:edit");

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
  {
    label: "Courses",
    icon: BookOpen,
    sections: [
      content("courses", "All Courses"),
      content("categories", "Course Category"),
      content("packages", "Packages"),
      content("products", "Products"),
      content("templates", "Templates"),
    ],
  },
  single(GraduationCap, section("/students", "Students", "students:read")),
  {
    label: "Instructors",
    icon: Presentation,
    sections: [
      section("/instructors", "All instructors", "users:manage"),
      section("/instructors/requests", "Requests", "users:manage"),
      content("tutors", "Public profiles"),
    ],
  },
  single(FileUser, section("/members", "Member applications", "members:review")),
  single(Star, section("/reviews", "Reviews", "content:edit")),
  single(FileText, section("/content", "Site content", "content:edit")),
  single(FileUp, section("/import", "Import", "records:import")),
  single(LifeBuoy, section("/support", "Support", "support:answer")),
  single(Megaphone, section("/notices", "Notice board", "office:enter")),
  {
    label: "Admin Settings",
    icon: Settings,
    sections: [
      content("company/edit", "Company"),
      content("contacts/edit", "Contacts"),
      content("brand/edit", "Logo and colour"),
      content("branches", "Branches"),
      section("/outbox", "Outbox", "outbox:manage"),
      section("/go-live", "Go-live checklist", "site:launch"),
    ],
  },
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
