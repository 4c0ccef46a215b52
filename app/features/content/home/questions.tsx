import { Link } from "react-router";
import { m } from "~/paraglide/messages.js";
import { Accordion } from "~/ui/accordion";
import type { HomePage } from "./get-home-page.server";
import { Section, SectionHeading } from "./section";

export function Questions({ faqs }: Pick<HomePage, "faqs">) {
  if (faqs.length === 0) return null;
  return (
    <Section className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[20rem_1fr]">
      <SectionHeading title={m.home_faq()}>
        {m.home_faq_text()}{" "}
        <Link to="/contact" className="link">
          {m.home_faq_link()}
        </Link>
      </SectionHeading>
      <Accordion items={faqs} />
    </Section>
  );
}
