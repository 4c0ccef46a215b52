import { ArrowUpRight } from "lucide-react";
import { coverUrl } from "~/lib/covers";
import { m } from "~/paraglide/messages.js";
import { SampleBadge } from "~/ui/badge";
import { Carousel } from "~/ui/carousel";
import { Picture } from "~/ui/picture";
import { Stars } from "~/ui/stars";
import { CornerSample } from "./corner-sample";
import type { HomePage } from "./get-home-page.server";
import { Section, SectionHeading } from "./section";

/** Waits for hover or focus where there is a mouse, and always shows on a touch screen. */
const shownOnHover =
  "transition-opacity pointer-fine:not-group-hover:not-group-focus-visible:opacity-0";
const inNewTab = { target: "_blank", rel: "noreferrer" };

export function Partners({
  partners,
  partnersPanel,
}: Pick<HomePage, "partners" | "partnersPanel">) {
  if (partners.length === 0) return null;
  return (
    <Section>
      <Carousel
        label={m.home_partners()}
        heading={<SectionHeading title={m.home_partners()} />}
        panel={partnersPanel && <MessagePanel {...partnersPanel} />}
        direction="rtl"
        slides="[--slides:1] min-[481px]:[--slides:2] min-[769px]:[--slides:3]"
      >
        {partners.map(({ id, name, picture, link, stars, sample }) => (
          <a
            key={id}
            href={link}
            {...inNewTab}
            className="card group relative flex flex-col items-center justify-center gap-2 px-4 pt-8 pb-4 text-center hover:border-field"
          >
            <Picture
              src={picture}
              fallback={coverUrl({ tint: "indigo", seed: id, icon: "lucide:handshake" })}
              className="size-24 rounded-control bg-transparent! object-contain!"
            />
            <b>{name}</b>
            <Stars rating={stars} />
            <span className={`link text-small ${shownOnHover}`}>{m.home_view_more()}</span>
            {sample && <CornerSample />}
          </a>
        ))}
      </Carousel>
    </Section>
  );
}

function MessagePanel(panel: NonNullable<HomePage["partnersPanel"]>) {
  const figures = [
    [m.home_partner_count(), `${panel.partners}+`],
    [m.home_satisfaction(), `${panel.satisfaction}%`],
  ];
  return (
    <div className="on-deep flex flex-col justify-between gap-5 rounded-card p-6">
      <p className="text-title font-semibold">
        {panel.message} {panel.sample && <SampleBadge />}
      </p>
      <dl className="flex gap-10">
        {figures.map(([label, figure]) => (
          <div key={label} className="flex flex-col-reverse">
            <dt className="text-small text-on-deep-quiet">{label}</dt>
            <dd className="text-heading font-bold text-accent">{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Works({ works }: Pick<HomePage, "works">) {
  if (works.length === 0) return null;
  return (
    <Section>
      <Carousel
        label={m.home_works()}
        heading={<SectionHeading title={m.home_works()} />}
        slides="[--slides:1] min-[481px]:[--slides:2] min-[1025px]:[--slides:3]"
      >
        {works.map(({ id, name, picture, link, sample }) => (
          <a key={id} href={link} {...inNewTab} className="card group relative overflow-hidden">
            <Picture
              src={picture}
              fallback={coverUrl({ tint: "indigo", seed: id, icon: "lucide:app-window" })}
              className="aspect-4/3 w-full"
            />
            <span
              className={`on-deep absolute inset-x-0 bottom-0 flex items-center justify-between gap-2 px-4 py-2.5 font-semibold ${shownOnHover}`}
            >
              {name}
              <ArrowUpRight size={20} />
            </span>
            {sample && <CornerSample />}
          </a>
        ))}
      </Carousel>
    </Section>
  );
}
