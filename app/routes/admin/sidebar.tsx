import { X } from "lucide-react";
import { Link, NavLink } from "react-router";
import { can, type Role } from "~/lib/permissions";
import { Logo } from "~/ui/logo";
import { sections } from "./sections";

export const sidebarId = "office-menu";

/** A column on wide screens, and a drawer on phones. */
export function Sidebar({ staff }: { staff: { roles: Role[] } }) {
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
        {sections
          .filter(({ permission }) => can(staff, permission))
          .map(({ to, label, icon: Icon }) => (
            <li key={to}>
              <NavLink
                to={to}
                end={to === "/adminpannel"}
                prefetch="intent"
                className="menu-item text-on-deep-quiet hover:bg-deep-raised/50 aria-[current]:bg-deep-raised aria-[current]:font-semibold aria-[current]:text-on-deep"
              >
                <Icon size={18} />
                {label}
              </NavLink>
            </li>
          ))}
      </ul>
    </nav>
  );
}
