import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "react-router";
import { m } from "~/paraglide/messages.js";

export function SkipLink() {
  return (
    <a href="#main" className="button-accent fixed top-2 left-2 z-50 not-focus:-translate-y-20">
      {m.skip_to_content()}
    </a>
  );
}

/** Takes the focus when the page changes, so that a screen reader starts on the new page. */
export function MainContent({ className, children }: { className?: string; children: ReactNode }) {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shown = useRef(pathname);

  useEffect(() => {
    if (shown.current !== pathname) main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);

  return (
    <main ref={main} id="main" tabIndex={-1} className={className}>
      {children}
    </main>
  );
}
