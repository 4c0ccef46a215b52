import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import { Portrait } from "~/ui/portrait";
import type { AboutPage } from "./get-about-page.server";

export function FounderCard({ founder }: { founder: NonNullable<AboutPage["founder"]> }) {
  const { name, role, picture, quote, sample } = founder;
  return (
    <article className="card grid grid-cols-1 overflow-hidden sm:grid-cols-[13rem_minmax(0,1fr)]">
      <Portrait name={name} picture={picture} tint="night" seed={1} className="max-sm:aspect-3/2" />
      <div className="p-5 sm:p-7">
        <h2 className="text-title">
          {name} {sample && <SampleBadge />}
        </h2>
        <p className="text-small text-quiet">{role}</p>
        <blockquote className="my-5 text-lead">“{quote}”</blockquote>
        <Link to="/founder" prefetch="intent" className="button-outline">
          {m.about_meet_founder()}
          <ArrowRight size={18} />
        </Link>
      </div>
    </article>
  );
}
