import { m } from "~/paraglide/messages.js";
import { Avatar } from "~/ui/avatar";
import { SampleBadge } from "~/ui/badge";
import { Stars } from "~/ui/stars";
import type { AboutPage } from "./get-about-page.server";

export function Testimonials({ testimonials }: Pick<AboutPage, "testimonials">) {
  return (
    <section>
      <h2 className="mb-6 text-heading">{m.about_testimonials()}</h2>
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2 lg:grid-cols-3">
        {testimonials.map(({ id, name, company, picture, rating, feedback, excerpt, sample }) => (
          <figure key={id} className="card flex flex-col gap-3 p-5">
            <div className="flex items-center justify-between">
              <Stars rating={rating} />
              {sample && <SampleBadge />}
            </div>
            <blockquote className="group flex-1">
              {excerpt ? <CutText excerpt={excerpt} text={feedback} /> : <p>{feedback}</p>}
            </blockquote>
            <figcaption className="flex items-center gap-3 border-t pt-4 text-small leading-snug">
              <Avatar name={name} picture={picture} className="size-11 text-small" />
              <span className="min-w-0">
                <span className="block font-semibold">{name}</span>
                <span className="text-quiet">{company}</span>
              </span>
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}

/** A disclosure, so that it opens before scripts load. */
function CutText({ excerpt, text }: { excerpt: string; text: string }) {
  return (
    <>
      <p className="group-has-open:hidden">{excerpt}</p>
      <details className="-mb-2 flex flex-col-reverse">
        <summary className="link w-fit py-2.5 text-small font-semibold">
          <span className="group-has-open:hidden">{m.testimonial_more()}</span>
          <span className="hidden group-has-open:inline">{m.testimonial_less()}</span>
        </summary>
        <p>{text}</p>
      </details>
    </>
  );
}
