import { ChevronDown, X } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import type { Notification } from "~/features/reports/needs-you/get-notifications.server";
import { can, type Role } from "~/lib/permissions";
import { Logo } from "~/ui/logo";
import { type Section, type SectionGroup, sectionAt, sectionGroups } from "./sections";
import { WaitingCount } from "./waiting-count";

export const sidebarId = "office-menu";

type Waiting = Record<string, number>;

interface SidebarProps {
  staff: { roles: Role[] };
  notifications: Notification[];
}

/** A column on wide screens, and a drawer on phones. */
export function Sidebar({ staff, notifications }: SidebarProps) {
  const waiting: Waiting = Object.fromEntries(
    notifications.map(({ to, count }) => [sectionAt(to)?.section.to, count]),
  );
  return (
    <nav
      id={sidebarId}
      popover="auto"
      aria-label="Back office"
      className="on-deep fixed inset-y-0 left-0 h-dvh w-60 overflow-y-auto p-3 backdrop:bg-deep/60 lg:block"
    >
      <div className="mb-3 flex items-center justify-between">
        <Link to="/adminpannel" className="min-w-0 p-2">
          <Logo />
        </Link>
        <button
          type="button"
          popoverTarget={sidebarId}
          aria-label="Close menu"
          className="icon-button lg:hidden"
        >
          <X />
        </button>
      </div>
      <ul>
        {sectionGroups.map((group) => {
          const sections = group.sections.filter(({ permission }) => can(staff, permission));
          if (sections.length === 0) return null;
          return (
            <li key={group.label}>
              <Group {...{ ...group, sections, waiting }} />
            </li>
          );
        })}
      </ul>
    </nav>
  );
}

const item =
  "menu-item text-on-deep-quiet hover:bg-deep-raised/50 aria-[current]:bg-deep-raised aria-[current]:font-semibold aria-[current]:text-on-deep";

function Group({ label, icon: Icon, sections, waiting }: SectionGroup & { waiting: Waiting }) {
  const current = sectionAt(useLocation().pathname)?.section;
  const link = (section: Section, content: ReactNode, className = "") => (
    <Link
      to={section.to}
      prefetch="intent"
      aria-current={section === current ? "page" : undefined}
      className={`${item} ${className}`}
    >
      {content}
      <WaitingCount of={waiting[section.to]} />
    </Link>
  );
  const title = (
    <span className="mr-auto flex items-center gap-3">
      <Icon size={18} className="flex-none" />
      {label}
    </span>
  );

  const [first, second] = sections;
  if (first && !second) return link(first, title);
  return (
    <details open={current && sections.includes(current)} className="group">
      <summary className={`${item} gap-2`}>
        {title}
        <span className="group-open:hidden">
          <WaitingCount of={sections.reduce((sum, { to }) => sum + (waiting[to] ?? 0), 0)} />
        </span>
        <ChevronDown size={16} className="chevron flex-none" />
      </summary>
      <ul className="mb-1 ml-5 border-l border-deep-raised pl-2.5">
        {sections.map((section) => (
          <li key={section.to}>{link(section, section.label, "justify-between")}</li>
        ))}
      </ul>
    </details>
  );
}
