import { EnquireLink } from "~/features/catalogue/components/enquire-link";
import { IconFacts } from "~/features/catalogue/components/icon-facts";
import { ListingRow } from "~/features/catalogue/components/listing-row";
import { Price } from "~/features/catalogue/components/price";
import { coursePath } from "~/features/catalogue/paths";
import { m } from "~/paraglide/messages.js";
import type { CourseCard } from "../course-cards.server";
import { cardFacts } from "./course-facts";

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
