import { X } from "lucide-react";
import { Link } from "react-router";
import { EnquireLink } from "~/features/catalogue/components/enquire-link";
import { itemPath } from "~/features/catalogue/paths";
import { ChatLink } from "~/features/company/components/chat-link";
import type { ItemKind } from "~/lib/vocabulary";
import { m } from "~/paraglide/messages.js";
import { Menu } from "~/ui/menu";
import { LinkList } from "./link-list";
import {
  aboutLinks,
  certificateLinks,
  companyLinks,
  productLinks,
  type SiteLink,
} from "./site-links";
import { useSite } from "./use-site";

export const mainMenuId = "main-menu";

function linksTo(kind: ItemKind, items: { id: number; title: string }[]): SiteLink[] {
  return items.map(({ id, title }) => [itemPath({ kind, id }), () => title]);
}

function Items({ links, className }: { links: SiteLink[]; className?: string }) {
  return <LinkList links={links} className={className} linkClassName="menu-item" />;
}

/** A drawer on phones and a row of drop-downs on wide screens; see ui/styles/site-menu.css. */
export function MainMenu() {
  const { menu, company, isLoggedIn } = useSite();
  return (
    <nav id={mainMenuId} popover="auto" aria-label={m.nav_main()} className="site-menu">
      <button
        type="button"
        popoverTarget={mainMenuId}
        aria-label={m.nav_close_menu()}
        className="icon-button ml-auto grid lg:hidden"
      >
        <X />
      </button>
      <ul>
        <li>
          <Menu label={m.nav_category()} group="main">
            {menu.categories.map(({ slug, name, courses }) => (
              <Menu
                key={slug}
                label={name}
                group="category"
                buttonClassName="menu-item justify-between"
              >
                <Items
                  links={[
                    [`/courses?category=${encodeURIComponent(slug)}`, () => m.nav_all_in({ name })],
                    ...linksTo("course", courses),
                  ]}
                  className="[&>:first-child]:font-semibold"
                />
              </Menu>
            ))}
          </Menu>
        </li>
        <li>
          <Menu
            label={m.nav_courses()}
            group="main"
            panelClassName="lg:inset-x-8 lg:grid lg:grid-cols-4 lg:gap-4 lg:p-5"
          >
            <div className="lg:col-span-2">
              <p className="menu-heading">{m.nav_courses()}</p>
              <Items links={linksTo("course", menu.courses)} className="lg:columns-2" />
              <Link to="/courses" prefetch="intent" className="menu-item font-semibold text-action">
                {m.view_all_courses()}
              </Link>
            </div>
            <div className="lg:border-l lg:pl-4">
              <p className="menu-heading">{m.nav_packages()}</p>
              <Items links={linksTo("package", menu.packages)} />
            </div>
            <div className="lg:border-l lg:pl-4">
              <p className="menu-heading">{m.nav_certificates()}</p>
              <Items links={certificateLinks} />
            </div>
          </Menu>
        </li>
        <li>
          <Menu label={m.nav_products()} group="main">
            <Items links={productLinks} />
          </Menu>
        </li>
        <li>
          <Menu label={m.nav_about()} group="main" panelClassName="lg:grid lg:grid-cols-2 lg:gap-2">
            <Items links={aboutLinks} />
            <Items links={companyLinks} className="border-l pl-2 max-lg:hidden" />
          </Menu>
        </li>
        <li className="lg:hidden">
          <Menu label={m.nav_company()} group="main">
            <Items links={companyLinks} />
          </Menu>
        </li>
        <li>
          <Link to="/contact" prefetch="intent">
            {m.nav_contact()}
          </Link>
        </li>
      </ul>
      {!isLoggedIn && (
        <div className="mt-3 grid grid-cols-2 gap-2 border-t px-3 pt-5 sm:hidden">
          <ChatLink whatsapp={company.whatsapp} className="button-outline px-2">
            {m.call_now()}
          </ChatLink>
          <EnquireLink className="button px-2">{m.header_enquire()}</EnquireLink>
        </div>
      )}
    </nav>
  );
}
