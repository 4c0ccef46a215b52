import { CircleUserRound, Menu as MenuIcon } from "lucide-react";
import { Link, Outlet } from "react-router";
import { LogoutButton } from "~/features/accounts/components/logout-button";
import { getStaffMember } from "~/features/accounts/get-staff-member.server";
import { load } from "~/platform/pages";
import { MainContent, SkipLink } from "~/ui/main-content";
import { Menu } from "~/ui/menu";
import type { Route } from "./+types/layout";
import { Sidebar, sidebarId } from "./sidebar";

export async function loader(args: Route.LoaderArgs) {
  return { staff: await load(args, getStaffMember) };
}

export default function AdminLayout({ loaderData: { staff } }: Route.ComponentProps) {
  return (
    <div className="text-small lg:pl-60">
      <SkipLink />
      <Sidebar staff={staff} />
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
