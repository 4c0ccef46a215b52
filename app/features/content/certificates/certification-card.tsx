import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import { formatDuration } from "~/features/catalogue/labels";
import { coursePath } from "~/features/catalogue/paths";
import { coverUrl } from "~/lib/covers";
import { m } from "~/paraglide/messages.js";
import { Picture } from "~/ui/picture";
import { useSiteFacts } from "~/ui/site-facts";
import { TagList } from "~/ui/tag-list";
import type { Certification } from "./list-certifications.server";

export function CertificationCard({ certification }: { certification: Certification }) {
  const { title, issuer, picture, skills, course } = certification;
  const { name } = useSiteFacts();
  const kolam = coverUrl({ tint: course.tint, seed: course.id });
  return (
    <article className="card flex flex-col overflow-hidden transition-colors hover:border-field">
      {picture ? (
        <Picture src={picture} fallback={kolam} className="aspect-16/9 w-full" />
      ) : (
        <BlankCertificate border={kolam} cover={course.cover} />
      )}
      <div className="flex flex-1 flex-col gap-3 p-5 pb-2">
        <h3 className="text-title">{title}</h3>
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 text-small">
          <dt className="text-quiet">{m.certification_issuer()}</dt>
          <dd className="min-w-0 font-semibold">{issuer ?? name}</dd>
          <dt className="text-quiet">{m.certification_time()}</dt>
          <dd className="font-semibold">{formatDuration(course.duration)}</dd>
        </dl>
        <TagList label={m.fact_skills()} tags={skills} />
        <Link
          to={coursePath(course.id)}
          prefetch="intent"
          className="mt-auto flex min-h-12 items-center justify-between gap-3 border-t pt-2 text-small font-semibold text-action hover:underline"
        >
          {m.certification_course({ title: course.title })}
          <ArrowRight size={18} />
        </Link>
      </div>
    </article>
  );
}

/** Its seal is the disc at the centre of the course's cover. */
function BlankCertificate({ border, cover }: { border: string; cover: string }) {
  return (
    <div className="aspect-16/9 bg-cover p-5" style={{ backgroundImage: `url(${border})` }}>
      <div className="flex h-full flex-col items-center justify-center gap-3 bg-card outline -outline-offset-6 outline-accent">
        <span
          className="size-16 rounded-full bg-size-[460%] bg-center outline-3 outline-offset-2 outline-accent outline-dotted"
          style={{ backgroundImage: `url(${cover})` }}
        />
        <p className="text-caption font-medium text-quiet">{m.certification_picture_soon()}</p>
      </div>
    </div>
  );
}
