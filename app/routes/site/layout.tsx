import { useCallback, useState } from "react";
import { Outlet, useLocation } from "react-router";
import { type EnquiryItem, OpenEnquiryContext } from "~/features/catalogue/components/enquire-link";
import { getCatalogueMenu } from "~/features/catalogue/get-catalogue-menu.server";
import { getCompany } from "~/features/company/get-company.server";
import { EnquiryPopup } from "~/features/leads/components/enquiry-popup";
import { useRememberedVisit } from "~/features/leads/components/visit-origin";
import { hasLoginCookie } from "~/platform/cookies";
import { callerOf, load } from "~/platform/pages";
import { MainContent, SkipLink } from "~/ui/main-content";
import type { Route } from "./+types/layout";
import { Footer } from "./footer";
import { Header } from "./header";
import { PreviewBanner } from "./preview-banner";

export { afterWritesOnly as shouldRevalidate } from "./revalidation";

export async function loader(args: Route.LoaderArgs) {
  return {
    company: await load(args, getCompany),
    menu: await load(args, getCatalogueMenu),
    previewOf: callerOf(args).preview?.editPath,
    isLoggedIn: hasLoginCookie(args.request.headers.get("cookie")),
  };
}

export default function SiteLayout({ loaderData: { previewOf } }: Route.ComponentProps) {
  useRememberedVisit();
  const { pathname } = useLocation();
  const [enquiry, setEnquiry] = useState<{ item?: EnquiryItem; pathname: string }>();
  const openEnquiry = useCallback(
    (item?: EnquiryItem) => setEnquiry({ item, pathname }),
    [pathname],
  );
  // Back leaves the popup behind with its page.
  if (enquiry && enquiry.pathname !== pathname) setEnquiry(undefined);

  return (
    <OpenEnquiryContext value={openEnquiry}>
      <div className="flex min-h-dvh flex-col">
        <SkipLink />
        {previewOf && <PreviewBanner editPath={previewOf} />}
        <Header />
        <MainContent className="flex-1">
          <Outlet />
        </MainContent>
        <Footer />
      </div>
      {enquiry && <EnquiryPopup item={enquiry.item} onClose={() => setEnquiry(undefined)} />}
    </OpenEnquiryContext>
  );
}
