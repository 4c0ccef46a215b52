import { ExternalLink } from "lucide-react";
import { CategoryLabel } from "~/features/catalogue/components/category-label";
import { EnquireLink } from "~/features/catalogue/components/enquire-link";
import { Price } from "~/features/catalogue/components/price";
import { websiteAnchor } from "~/features/catalogue/paths";
import { coverUrl, type Tint } from "~/lib/covers";
import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import { Picture } from "~/ui/picture";
import type { ReadyMadeWebsite } from "../list-ready-made-websites.server";

const categories: Record<ReadyMadeWebsite["category"], { name(): string; tint: Tint }> = {
  ngo: { name: m.website_category_ngo, tint: "green" },
  gym: { name: m.website_category_gym, tint: "rose" },
  education: { name: m.website_category_education, tint: "indigo" },
  "real-estate": { name: m.website_category_real_estate, tint: "plum" },
  "tour-and-travels": { name: m.website_category_travel, tint: "marigold" },
};

/** An item of a list. Several may share a screenshot, so each shows its own icon beside it. */
export function ReadyMadeWebsiteCard({ website }: { website: ReadyMadeWebsite }) {
  const { id, title, picture, icon } = website;
  const { name, tint } = categories[website.category];
  return (
    <li id={websiteAnchor(id)} className="card flex flex-col overflow-hidden">
      <div className="flex aspect-12/5 overflow-hidden border-b">
        <img
          src={coverUrl({ tint, seed: id, icon })}
          alt=""
          loading="lazy"
          className="h-full min-w-0 flex-1 object-cover"
        />
        {picture && (
          <Picture
            src={picture}
            fallback={coverUrl({ tint, seed: id })}
            className="h-full w-2/3 border-l object-top"
          />
        )}
      </div>
      <div className="flex flex-1 flex-col p-4 sm:p-5">
        <div className="flex items-center justify-between gap-3">
          <CategoryLabel category={name()} tint={tint} />
          {website.sample && <SampleBadge />}
        </div>
        <h3 className="text-title">{title}</h3>
        <p className="mt-1 text-small text-quiet">{website.description}</p>
        <a
          href={website.url}
          target="_blank"
          rel="noreferrer"
          className="link mt-auto mb-1 flex min-h-11 items-center gap-1.5 self-start text-small"
        >
          {m.website_view()}
          <span className="sr-only">: {title}</span>
          <ExternalLink size={16} />
        </a>
        <div className="flex items-center justify-between gap-3 border-t pt-4">
          <Price paise={website.pricePaise} />
          <EnquireLink item={{ kind: "website", id, title }} className="button-outline" />
        </div>
      </div>
    </li>
  );
}
