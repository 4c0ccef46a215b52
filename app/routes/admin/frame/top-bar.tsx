import { Bell, CircleCheck, Menu as MenuIcon, Moon, Sun, SunMoon } from "lucide-react";
import { Form, Link, useLocation } from "react-router";
import { LogoutButton } from "~/features/accounts/components/logout-button";
import type { Notification } from "~/features/reports/needs-you/get-notifications.server";
import { Avatar } from "~/ui/avatar";
import { SearchInput } from "~/ui/form/search-input";
import { Menu } from "~/ui/menu";
import { officePath, sectionAt } from "./sections";
import { sidebarId } from "./sidebar";
import { type Theme, themes, type useTheme } from "./theme";
import { WaitingCount } from "./waiting-count";

type ThemeChoice = ReturnType<typeof useTheme>;

interface TopBarProps extends ThemeChoice {
  name: string;
  notifications: Notification[];
}

const searchPath = `${officePath}/search`;

// The panels hang from the bar, not from their buttons, so that they fit a phone.
const menuLook = {
  group: "top-bar",
  buttonClassName: "icon-button relative [&>.chevron]:hidden",
  panelClassName: "right-4 w-80 max-w-[calc(100vw-2rem)] sm:right-8",
};

export function TopBar({ name, notifications, ...themeChoice }: TopBarProps) {
  return (
    <header className="relative mx-auto flex h-16 max-w-7xl items-center gap-1 px-4 max-lg:border-b sm:gap-2 sm:px-8 lg:h-18 lg:items-end">
      <button
        type="button"
        popoverTarget={sidebarId}
        aria-label="Open menu"
        className="icon-button -ml-2 lg:hidden"
      >
        <MenuIcon />
      </button>
      <OfficeSearch />
      <Notifications notifications={notifications} />
      <Menu
        {...menuLook}
        label={
          <>
            <Avatar name={name} className="size-9 text-caption" />
            <span className="sr-only">{name}</span>
          </>
        }
      >
        <p className="truncate px-3 py-2 font-bold">{name}</p>
        <Link to="/account/profile" className="menu-item">
          Edit Profile
        </Link>
        <Link to="/account/settings" className="menu-item">
          Settings
        </Link>
        <Link to="/" className="menu-item">
          View the site
        </Link>
        <LogoutButton className="menu-item" />
        <ThemeSwitch {...themeChoice} />
      </Menu>
    </header>
  );
}

function OfficeSearch() {
  const { pathname, search, key } = useLocation();
  const asked = pathname === searchPath ? new URLSearchParams(search).get("q") : null;
  return (
    <search aria-label="Whole back office" className="ml-auto block max-w-sm min-w-0 flex-1">
      <Form action={searchPath}>
        <SearchInput
          // Empties the box on leaving the results, but keeps the focus from one search to the next.
          key={asked === null ? key : "results"}
          label="Search the back office"
          placeholder="Name, phone or course"
          defaultValue={asked ?? ""}
          className="input pl-10 text-ellipsis"
        />
      </Form>
    </search>
  );
}

function Notifications({ notifications }: { notifications: Notification[] }) {
  const total = notifications.reduce((sum, { count }) => sum + count, 0);
  return (
    <Menu
      {...menuLook}
      label={
        <>
          <Bell size={22} />
          <span className="sr-only">Notifications </span>
          <WaitingCount of={total} className="absolute -top-1 left-5 px-1.5! py-0" />
        </>
      }
    >
      <p className="px-3 py-2 font-bold">Notifications</p>
      {notifications.map(({ to, text }) => {
        const Icon = sectionAt(to)?.icon ?? Bell;
        return (
          <Link key={to} to={to} className="menu-item">
            <Icon size={18} className="text-quiet" />
            {text}
          </Link>
        );
      })}
      {total === 0 && (
        <p className="flex items-center gap-3 px-3 pb-2 text-quiet">
          <CircleCheck size={18} className="text-success" /> You are up to date.
        </p>
      )}
    </Menu>
  );
}

const themeLooks = {
  light: { label: "Light", icon: Sun },
  dark: { label: "Dark", icon: Moon },
  auto: { label: "Auto", icon: SunMoon },
} satisfies Record<Theme, unknown>;

function ThemeSwitch({ theme: current, choose }: ThemeChoice) {
  return (
    <fieldset className="mt-1 grid grid-cols-3 gap-1 border-t pt-2">
      <legend className="sr-only">Theme</legend>
      {themes.map((theme) => {
        const { label, icon: Icon } = themeLooks[theme];
        return (
          <button
            key={theme}
            type="button"
            aria-pressed={theme === current}
            onClick={() => choose(theme)}
            className="menu-item justify-center gap-1.5 px-1 aria-pressed:bg-action-soft aria-pressed:font-semibold aria-pressed:text-action"
          >
            <Icon size={18} /> {label}
          </button>
        );
      })}
    </fieldset>
  );
}
