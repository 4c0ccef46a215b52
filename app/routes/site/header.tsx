import { Menu as MenuIcon } from "lucide-react";
import { useSyncExternalStore } from "react";
import { Link } from "react-router";
import { LogoutButton } from "~/features/accounts/components/logout-button";
import { EnquireLink } from "~/features/catalogue/components/enquire-link";
import { ChatLink } from "~/features/company/components/chat-link";
import { m } from "~/paraglide/messages.js";
import { Logo } from "~/ui/logo";
import { MainMenu, mainMenuId } from "./main-menu";
import { SearchOverlay } from "./search-overlay";
import { TopBar } from "./top-bar";
import { useSite } from "./use-site";

function onScroll(notify: () => void) {
  addEventListener("scroll", notify, { passive: true });
  return () => removeEventListener("scroll", notify);
}

export function Header() {
  const { company, isLoggedIn } = useSite();
  const isScrolled = useSyncExternalStore(
    onScroll,
    () => scrollY > 100,
    () => false,
  );

  return (
    // It sticks with the top bar's height above the window, so the top bar alone scrolls away.
    <header
      className={`sticky -top-9 z-40 border-b bg-page transition-shadow ${isScrolled ? "shadow-raised" : ""}`}
    >
      <TopBar />
      <div className="page relative flex h-16 items-center gap-1 sm:gap-2 lg:h-18">
        <Link to="/" prefetch="intent" className="min-w-0 max-lg:mr-auto lg:mr-4">
          <Logo />
        </Link>
        <MainMenu />
        <SearchOverlay className="icon-button lg:ml-auto" />
        {isLoggedIn ? (
          <LogoutButton className="button-outline max-sm:px-3" />
        ) : (
          <>
            <ChatLink
              whatsapp={company.whatsapp}
              className="button-outline flex-none max-sm:hidden"
            >
              {m.call_now()}
            </ChatLink>
            <EnquireLink className="button flex-none max-sm:px-2.5 max-sm:text-caption max-[22rem]:hidden">
              {m.header_enquire()}
            </EnquireLink>
          </>
        )}
        <button
          type="button"
          popoverTarget={mainMenuId}
          aria-label={m.nav_open_menu()}
          className="icon-button -mr-2 lg:hidden"
        >
          <MenuIcon />
        </button>
      </div>
    </header>
  );
}
