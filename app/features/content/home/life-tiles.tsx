import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import { coverUrl } from "~/lib/covers";
import { m } from "~/paraglide/messages.js";

import { Picture } from "~/ui/picture";
import { CornerSample } from "./corner-sample";
import type { HomePage } from "./get-home-page.server";
import { Section, SectionHeading } from "./section";

export function LifeTiles({ tiles }: Pick<HomePage, "tiles">) {
  if (tiles.length === 0) return null;
  return (
    <Section>
      <SectionHeading title={m.home_life()} />
      <ul className="staggered mt-6 grid grid-cols-1 gap-5 sm:grid-cols-3">
        {tiles.map(({ id, title, text, picture, link, sample }) => (
          <li key={id}>
            <Link to={link} className="group flex gap-x-4 gap-y-3 max-sm:items-center sm:flex-col">
              <div className="relative flex-none">
                <Picture
                  src={picture}
                  fallback={coverUrl({ tint: "marigold", seed: id })}
                  className="aspect-square w-28 rounded-card sm:aspect-4/3 sm:w-full"
                />
                {sample && <CornerSample />}
              </div>
              <div className="min-w-0">
                <h3 className="flex items-center gap-2 text-title group-hover:underline">
                  {title}
                  <ArrowRight size={20} className="text-action" />
                </h3>
                <p className="text-small text-quiet">{text}</p>
              </div>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
