import { Link } from "react-router";
import { useStaleLoginCheck } from "~/features/accounts/components/use-stale-login-check";
import { m } from "~/paraglide/messages.js";
import { getLocale } from "~/paraglide/runtime.js";
import { SocialLinks } from "~/ui/social-links";
import { LanguageLink } from "./language-link";
import { useSite } from "./use-site";

export function TopBar() {
  const { company, isLoggedIn } = useSite();
  useStaleLoginCheck(isLoggedIn);
  const link = "flex h-9 items-center px-3 -outline-offset-3 hover:underline";
  return (
    <div className="on-deep text-caption">
      <div className="page flex h-9 items-center">
        <SocialLinks
          links={company.social}
          small
          className="-ml-2 text-on-deep-quiet max-sm:hidden"
        />
        <LanguageLink
          locale={getLocale() === "en" ? "hi" : "en"}
          className={`${link} max-sm:mr-auto max-sm:-ml-3 sm:ml-auto`}
        />
        {isLoggedIn ? (
          <Link to="/myarea" className={`${link} -mr-3`}>
            {m.nav_my_area()}
          </Link>
        ) : (
          <>
            <Link to="/signup" className={link}>
              {m.nav_register()}
            </Link>
            <Link to="/login" className={`${link} -mr-3`}>
              {m.nav_login()}
            </Link>
          </>
        )}
      </div>
    </div>
  );
}
