import { coverUrl } from "~/lib/covers";
import { SampleBadge } from "~/ui/badge";
import { Picture } from "~/ui/picture";
import { RichText } from "~/ui/rich-text";
import type { CommunityPage } from "./get-community-page.server";

export function CommunityStory({ page }: { page: NonNullable<CommunityPage["page"]> }) {
  return (
    <section className="grid grid-cols-1 items-center gap-6 md:grid-cols-[2fr_3fr] md:gap-10 lg:gap-16">
      <Picture
        src={page.picture ?? null}
        fallback={coverUrl({ tint: "green", seed: 5, icon: "lucide:heart-handshake" })}
        eager
        className="aspect-square w-full rounded-card"
      />
      <div>
        {page.sample && <SampleBadge />}
        <h2 className="mt-2 mb-4 text-banner">{page.heading}</h2>
        <RichText html={page.story} className="lg:text-lead" />
      </div>
    </section>
  );
}
