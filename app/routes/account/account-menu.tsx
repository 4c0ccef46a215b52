import {
  ChevronDown,
  Download,
  LayoutDashboard,
  LifeBuoy,
  LogOut,
  Settings,
  Trash2,
  UserRoundPen,
} from "lucide-react";
import { Form, Link, useLocation } from "react-router";
import { m } from "~/paraglide/messages.js";

const entries = [
  { to: "/myarea", label: m.shell_dashboard, icon: LayoutDashboard },
  { to: "/account/profile", label: m.shell_edit_profile, icon: UserRoundPen },
  { to: "/account/settings", label: m.shell_settings, icon: Settings, also: "/account/two-step" },
  { to: "/account/support", label: m.support_title, icon: LifeBuoy },
  { to: "/account/data", label: m.shell_download, icon: Download },
  { to: "/account/delete", label: m.shell_delete, icon: Trash2 },
];

/** Beside the page where there is room, and folded above it on a phone. */
export function AccountMenu() {
  const path = useLocation().pathname.toLowerCase();
  // The dashboard's link leads on to the person's area, whose address differs by role.
  const current =
    entries.find(({ to, also = to }) => path.startsWith(to) || path.startsWith(also))?.to ??
    "/myarea";
  return (
    <nav aria-label={m.shell_menu()} className="card lg:sticky lg:top-24">
      <details key={path} className="lg:hidden">
        <summary className="flex min-h-12 items-center justify-between rounded-card px-4 font-semibold">
          {m.shell_menu()}
          <ChevronDown size={20} className="chevron" />
        </summary>
        <Entries current={current} className="border-t" />
      </details>
      <Entries current={current} className="max-lg:hidden" />
    </nav>
  );
}

function Entries({ current, className }: { current: string; className: string }) {
  return (
    <ul className={`grid gap-0.5 p-2 ${className}`}>
      {entries.map(({ to, label, icon: Icon }) => (
        <li key={to}>
          <Link
            to={to}
            aria-current={to === current ? "page" : undefined}
            className="menu-item aria-[current]:bg-action-soft aria-[current]:font-semibold aria-[current]:text-action"
          >
            <Icon size={20} />
            {label()}
          </Link>
        </li>
      ))}
      <li className="mt-1 border-t pt-1.5">
        {/* A new document, so that nothing of this login stays in the page's memory. */}
        <Form method="post" action="/logout" reloadDocument>
          <button type="submit" className="menu-item">
            <LogOut size={20} />
            {m.shell_sign_out()}
          </button>
        </Form>
      </li>
    </ul>
  );
}
