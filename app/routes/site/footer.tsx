import { Globe } from "lucide-react";
import { locales } from "~/lib/locale";
import { formatPhone, phoneLink } from "~/lib/phone";
import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import { Logo } from "~/ui/logo";
import { Menu } from "~/ui/menu";
import { LanguageLink } from "./language-link";
import { LinkList } from "./link-list";
import { aboutLinks, legalLinks, quickLinks } from "./site-links";
import { useSite } from "./use-site";

const heading = "mb-2 text-body font-semibold tracking-normal";

export function Footer() {
  const { company } = useSite();
  const { tollFree, phone } = company;
  return (
    <footer className="on-deep mt-10 border-t-4 border-accent text-small">
      <div className="page grid grid-cols-2 gap-x-6 gap-y-8 py-10 lg:grid-cols-[1.6fr_1fr_1fr_1.5fr] lg:gap-x-10 lg:py-14">
        <div className="min-w-0 max-lg:col-span-2">
          <Logo wraps />
          <p className="mt-3 max-w-sm text-on-deep-quiet">{company.tagline}</p>
          <p className="mt-5 text-on-deep-quiet">
            {tollFree ? m.footer_toll_free() : m.footer_call_us()}
          </p>
          <p>
            <a
              href={phoneLink(tollFree ?? phone)}
              className="mr-2 align-middle text-title font-bold hover:underline"
            >
              {tollFree ?? formatPhone(phone)}
            </a>
            {company.sampleContacts && <SampleBadge />}
          </p>
          <p className="text-on-deep-quiet">{company.hours}</p>
        </div>
        <div>
          <h2 className={heading}>{m.nav_company()}</h2>
          <LinkList links={aboutLinks} className="footer-links" />
        </div>
        <div>
          <h2 className={heading}>{m.footer_quick_links()}</h2>
          <LinkList links={quickLinks} className="footer-links" />
        </div>
        <div className="max-lg:col-span-2">
          {company.offices.length > 0 && <h2 className={heading}>{m.footer_offices()}</h2>}
          {company.offices.map(({ id, city, address, sample }) => (
            <address key={id} className="mt-3 not-italic">
              <p className="font-semibold">
                {city} {sample && <SampleBadge />}
              </p>
              <p className="text-on-deep-quiet">{address}</p>
            </address>
          ))}
        </div>
      </div>
      <div className="border-t border-deep-raised">
        <div className="page flex flex-wrap items-center gap-x-8 py-3 text-caption">
          <p className="text-on-deep-quiet max-lg:order-last lg:mr-auto">© {company.name}</p>
          <LinkList
            links={legalLinks}
            className="footer-links flex flex-wrap gap-x-5 max-lg:w-full"
          />
          <Menu
            label={
              <>
                <Globe size={18} />
                {m.footer_language()}
              </>
            }
            className="relative max-lg:mr-auto"
            buttonClassName="flex min-h-11 items-center gap-2"
            panelClassName="bottom-full lg:right-0"
          >
            {locales.map((locale) => (
              <LanguageLink
                key={locale}
                locale={locale}
                className="menu-item aria-[current]:bg-action-soft"
              />
            ))}
          </Menu>
        </div>
      </div>
    </footer>
  );
}
