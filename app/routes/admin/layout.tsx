import { CircleUserRound, Menu as MenuIcon } from "lucide-react";
import { Link, Outlet, redirect } from "react-router";
import { LogoutButton } from "~/features/accounts/components/logout-button";
import { getStaffMember } from "~/features/accounts/get-staff-member.server";
import { getMyLogin } from "~/features/accounts/sessions/get-my-login.server";
import { load } from "~/platform/pages";
import { ErrorView } from "~/ui/error-view";
import { Logo } from "~/ui/logo";
import { MainContent, SkipLink } from "~/ui/main-content";
import { Menu } from "~/ui/menu";
import type { Route } from "./+types/layout";
import { Sidebar, sidebarId } from "./sidebar";
import { loadWaitingCounts } from "./waiting-counts.server";

export async function loader(args: Route.LoaderArgs) {
  const staff = await load(args, getStaffMember).catch(async (refusal) => {
    // Staff who owe a second step hold no staff role until they have set it up.
    const { login } = await load(args, getMyLogin);
    throw login?.needsTwoStep ? redirect(login.area) : refusal;
  });
  return { staff, waiting: await loadWaitingCounts(args, staff) };
}

export default function AdminLayout({ loaderData: { staff, waiting } }: Route.ComponentProps) {
  return (
    <div className="text-small lg:pl-60">
      <SkipLink />
      <Sidebar staff={staff} waiting={waiting} />
      <header className="flex h-16 items-center gap-2 border-b px-4 sm:px-8">
        <button
          type="button"
          popoverTarget={sidebarId}
          aria-label="Open menu"
          className="icon-button -ml-2 lg:hidden"
        >
          <MenuIcon />
        </button>
        <Menu
          label={
            <>
              <CircleUserRound />
              <span className="max-w-40 truncate">{staff.name}</span>
            </>
          }
          className="relative ml-auto"
          buttonClassName="menu-item -mr-3 w-auto gap-2 font-medium"
          panelClassName="right-0"
        >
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
        </Menu>
      </header>
      <MainContent className="mx-auto max-w-7xl p-4 sm:px-8 sm:py-6">
        <Outlet />
      </MainContent>
    </div>
  );
}

/** Mostly for someone who is logged in but is not staff: it offers their own account, or another. */
export function ErrorBoundary({ error }: Route.ErrorBoundaryProps) {
  return (
    <>
      <header className="on-deep">
        <div className="page flex min-h-16 flex-wrap items-center">
          <Link to="/" className="mr-auto py-2">
            <Logo />
          </Link>
          <div className="-mx-3 flex">
            <Link to="/account" className="menu-item whitespace-nowrap hover:bg-deep-raised">
              My account
            </Link>
            <LogoutButton className="menu-item hover:bg-deep-raised" />
          </div>
        </div>
      </header>
      <main>
        <ErrorView error={error} />
      </main>
    </>
  );
}
