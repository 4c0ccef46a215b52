import { Link, Outlet, redirect } from "react-router";
import { LogoutButton } from "~/features/accounts/components/logout-button";
import { getStaffMember } from "~/features/accounts/get-staff-member.server";
import { getMyLogin } from "~/features/accounts/sessions/get-my-login.server";
import { getNotifications } from "~/features/reports/needs-you/get-notifications.server";
import { callerOf, load } from "~/platform/pages";
import { ErrorView } from "~/ui/error-view";
import { Logo } from "~/ui/logo";
import { MainContent, SkipLink } from "~/ui/main-content";
import type { Route } from "./+types/layout";
import { Sidebar } from "./sidebar";
import { useTheme } from "./theme";
import { readTheme } from "./theme-cookie.server";
import { TopBar } from "./top-bar";

export async function loader(args: Route.LoaderArgs) {
  const staff = await load(args, getStaffMember).catch(async (refusal) => {
    // Staff who owe a second step hold no staff role until they have set it up.
    const { login } = await load(args, getMyLogin);
    throw login?.needsTwoStep ? redirect(login.area) : refusal;
  });
  const notifications = await load(args, getNotifications);
  return { staff, notifications, theme: await readTheme(callerOf(args)) };
}

export default function AdminLayout({ loaderData }: Route.ComponentProps) {
  const { staff, notifications } = loaderData;
  const themeChoice = useTheme(loaderData.theme);
  return (
    <div data-theme={themeChoice.theme} className="text-small lg:pl-60">
      <SkipLink />
      <Sidebar staff={staff} notifications={notifications} />
      <TopBar name={staff.name} notifications={notifications} {...themeChoice} />
      <MainContent className="mx-auto max-w-7xl p-4 sm:px-8 sm:pb-8">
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
