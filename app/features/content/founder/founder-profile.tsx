import { Award } from "lucide-react";
import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import { Portrait } from "~/ui/portrait";
import { RichText } from "~/ui/rich-text";
import { SocialLinks } from "~/ui/social-links";
import { TagList } from "~/ui/tag-list";
import type { Founder } from "./get-founder.server";

const networks = ["linkedin", "twitter", "whatsapp"] as const;

export function FounderProfile({ founder }: { founder: Founder }) {
  return (
    <div className="grid grid-cols-1 items-start gap-8 md:grid-cols-[17rem_minmax(0,1fr)] lg:grid-cols-[22rem_minmax(0,1fr)] lg:gap-16">
      <ProfileCard founder={founder} />
      <div className="grid grid-cols-1 gap-10">
        <blockquote className="border-l-4 border-accent pl-5 text-heading leading-snug font-semibold text-action sm:pl-7">
          “{founder.quote}”
        </blockquote>
        <section>
          <h2 className="mb-3 text-title">{m.founder_bio()}</h2>
          <RichText html={founder.bio} />
        </section>
        <section>
          <h2 className="mb-3 text-title">{m.founder_achievements()}</h2>
          <ul className="grid grid-cols-1 gap-x-8 lg:grid-cols-2">
            {founder.achievements.map((achievement) => (
              <li key={achievement} className="flex gap-3 border-t py-4 leading-snug">
                <Award className="text-warning" />
                {achievement}
              </li>
            ))}
          </ul>
        </section>
      </div>
    </div>
  );
}

function ProfileCard({ founder }: { founder: Founder }) {
  const { name, role, picture, expertise, sample } = founder;
  const links = networks.flatMap((network) => {
    const url = founder[network];
    return url ? { network, url } : [];
  });
  return (
    <section className="card overflow-hidden">
      <Portrait
        name={name}
        picture={picture}
        tint="night"
        seed={1}
        className="aspect-4/3 md:aspect-square"
      />
      <div className="p-5">
        <h2 className="text-heading">{name}</h2>
        <p className="flex items-center justify-between gap-3 text-quiet">
          {role} {sample && <SampleBadge />}
        </p>
        {links.length > 0 && <SocialLinks links={links} className="mt-1 -ml-3 text-action" />}
        <h3 className="mt-2 mb-2 border-t pt-4 text-small">{m.founder_expertise()}</h3>
        <TagList label={m.founder_expertise()} tags={expertise} />
      </div>
    </section>
  );
}
