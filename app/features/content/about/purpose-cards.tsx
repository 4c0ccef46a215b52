import { SampleBadge } from "~/ui/badge";
import type { AboutPage } from "./get-about-page.server";

export function PurposeCards({ purposes }: Pick<AboutPage, "purposes">) {
  return (
    <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
      {purposes.map(({ id, title, statement, detail, sample }) => (
        <section
          key={id}
          className="rounded-card p-6 odd:bg-deep odd:text-on-deep even:bg-accent even:text-on-accent sm:p-9"
        >
          <h2 className="flex items-center justify-between gap-3 font-semibold">
            {title} {sample && <SampleBadge />}
          </h2>
          <p className="mt-5 mb-3 text-heading font-bold text-balance [&:lang(hi)]:leading-snug">
            {statement}
          </p>
          <p>{detail}</p>
        </section>
      ))}
    </div>
  );
}
