import { coverUrl } from "~/lib/covers";
import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import { Picture } from "~/ui/picture";
import type { CommunityPage } from "./get-community-page.server";

export function ProgrammeList({ programmes }: Pick<CommunityPage, "programmes">) {
  return (
    <section>
      <h2 className="mb-6 text-heading">{m.community_programmes()}</h2>
      <ul className="divide-y border-y">
        {programmes.map(({ id, title, schedule, description, icon, picture, sample }) => (
          <li
            key={id}
            className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-4 gap-y-3 py-5 md:grid-cols-[auto_2fr_3fr] md:gap-x-8"
          >
            <Picture
              src={picture ?? null}
              fallback={coverUrl({ tint: "green", seed: id, icon })}
              className="size-20 rounded-control lg:size-28"
            />
            <div>
              <h3 className="text-title">{title}</h3>
              <p className="mt-1 text-small font-medium text-tint-green">
                <span className="mr-1">{schedule}</span> {sample && <SampleBadge />}
              </p>
            </div>
            <p className="text-quiet max-md:col-span-2">{description}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
