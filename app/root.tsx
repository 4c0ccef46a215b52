import { type CSSProperties, type ReactNode, useEffect } from "react";
import { Links, Outlet, Scripts, ScrollRestoration, useRouteLoaderData } from "react-router";
import type { Route } from "./+types/root";
import { getBrand } from "./features/company/get-brand.server";
import { getCompany } from "./features/company/get-company.server";
import { getLocale } from "./paraglide/runtime.js";
import { takeFlash } from "./platform/flash";
import { callerOf, load } from "./platform/pages";
import { ErrorView } from "./ui/error-view";
import { FlashMessage } from "./ui/flash-message";
import boldFont from "./ui/fonts/anek-latin-bold.woff2?url";
import regularFont from "./ui/fonts/anek-latin-regular.woff2?url";
import { LoadingNotice } from "./ui/loading-notice";
import { usualLogo } from "./ui/logo";
import { useMenuDismissal } from "./ui/menu";
import { SiteFactsContext } from "./ui/site-facts";
import "./ui/styles/index.css";
import "./features/company/brand.css";

export { afterWritesOnly as shouldRevalidate } from "./routes/site/revalidation";

export async function loader(args: Route.LoaderArgs) {
  const caller = callerOf(args);
  const { name, timeZone } = await load(args, getCompany);
  const { logo, tones } = await load(args, getBrand);
  const message = await takeFlash(caller);
  return {
    tones,
    site: { name, logo, timeZone, origin: caller.app.config.publicUrl },
    // The id tells one message from the next with the same words.
    flash: message ? { message, id: crypto.randomUUID() } : undefined,
  };
}

export function Layout({ children }: { children: ReactNode }) {
  const { site, tones } = useRouteLoaderData<typeof loader>("root") ?? {};
  return (
    <html lang={getLocale()} style={(tones ?? undefined) as CSSProperties | undefined}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content={tones?.["--brand-deep"] ?? "#141f4d"} />
        <link rel="icon" href={site?.logo ?? usualLogo} />
        {[regularFont, boldFont].map((font) => (
          <link key={font} rel="preload" as="font" type="font/woff2" href={font} crossOrigin="" />
        ))}
        <Links />
      </head>
      <body className="text-body">
        {children}
        <ScrollRestoration />
        <Scripts />
      </body>
    </html>
  );
}

export default function Root({ loaderData: { site, flash } }: Route.ComponentProps) {
  useMenuDismissal();
  // For styles that differ once controls are live, and for tests to wait on.
  useEffect(() => document.documentElement.setAttribute("data-hydrated", ""), []);
  return (
    <SiteFactsContext value={site}>
      <LoadingNotice />
      {flash && <FlashMessage key={flash.id} message={flash.message} />}
      <Outlet />
    </SiteFactsContext>
  );
}

/** For when not even a page's frame could be loaded. */
export function ErrorBoundary({ error }: Route.ErrorBoundaryProps) {
  return (
    <main>
      <ErrorView error={error} />
    </main>
  );
}
