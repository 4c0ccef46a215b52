import { Link } from "react-router";
import { CategoryLabel } from "~/features/catalogue/components/category-label";
import { ListingPrice } from "~/features/catalogue/components/listing-price";
import { templatePath } from "~/features/catalogue/paths";
import { Picture } from "~/ui/picture";
import type { TemplateCard } from "../template-cards.server";
import { PreviewLink } from "./preview-link";

/** One item of the gallery. All of it is a link, but for its Preview button. */
export function TemplateTile({ template, eager }: { template: TemplateCard; eager?: boolean }) {
  return (
    <li className="card relative flex flex-col overflow-hidden hover:border-field">
      <Picture
        src={template.picture}
        fallback={template.cover}
        eager={eager}
        className="aspect-8/5 w-full border-b object-top"
      />
      <div className="flex flex-1 flex-col p-4 sm:p-5">
        <CategoryLabel {...template} />
        <h3 className="text-title">
          <Link
            to={templatePath(template.id)}
            prefetch="intent"
            className="after:absolute after:inset-0"
          >
            {template.title}
          </Link>
        </h3>
        <p className="mt-1 mb-4 text-small text-quiet">{template.summary}</p>
        <div className="mt-auto flex items-center justify-between gap-3 border-t pt-4">
          <ListingPrice listing={template} />
          <PreviewLink template={template} className="button-outline relative" />
        </div>
      </div>
    </li>
  );
}
