import { m } from "~/paraglide/messages.js";
import type { CourseCard } from "../course-cards.server";
import { coursePath } from "../paths";
import { cardFacts } from "./course-facts";
import { EnquireLink } from "./enquire-link";
import { IconFacts } from "./icon-facts";
import { ListingRow } from "./listing-row";
import { Price } from "./price";

export function CourseRow({ course, eager }: { course: CourseCard; eager?: boolean }) {
  const { id, title, comingSoon } = course;
  return (
    <ListingRow
      listing={course}
      to={coursePath(id)}
      ribbon={comingSoon ? m.coming_soon() : undefined}
      facts={<IconFacts facts={cardFacts(course)} />}
      eager={eager}
    >
      {!comingSoon && <Price paise={course.pricePaise} />}
      <EnquireLink item={{ kind: "course", id, title }} className="button-outline ml-auto">
        {comingSoon ? m.tell_me_when_open() : m.enquire_now()}
      </EnquireLink>
    </ListingRow>
  );
}
