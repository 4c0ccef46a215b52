import { Play } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { IconFacts } from "~/features/catalogue/components/icon-facts";
import { Price } from "~/features/catalogue/components/price";
import { cardFacts } from "~/features/catalogue/courses/components/course-facts";
import { coursePath } from "~/features/catalogue/paths";
import { m } from "~/paraglide/messages.js";
import { Badge } from "~/ui/badge";
import { Dialog } from "~/ui/dialog";
import { DialogLink } from "~/ui/dialog-link";
import { Picture } from "~/ui/picture";
import { RatingLine } from "~/ui/rating-line";
import { Tabs } from "~/ui/tabs";
import { TickList } from "~/ui/tick-list";
import { type Video, VideoPlayer } from "~/ui/video-player";
import type { HomeRatings } from "./choose-ratings.server";
import { CourseActions } from "./course-actions";
import type { HomePage } from "./get-home-page.server";
import { Section, SectionHeading } from "./section";

type Tab = HomePage["popular"][number];
type Course = Tab["subtabs"][number]["course"];

interface Shared {
  ratings: HomeRatings;
  /** The preview of a course that has none of its own. */
  video?: Video;
  whatsapp: string;
}

/** In a row that scrolled, a phone would give no sign of the last tabs. */
const wrappingTabs =
  "[&_[role=tablist]]:flex-wrap max-lg:[&_.tab]:text-small max-sm:[&_.tab]:grow max-sm:[&_.tab]:justify-center max-sm:[&_.tab]:px-1 max-sm:[&_.tab[aria-selected=false]]:border-rule";

export function PopularCourses({ tabs, ...shared }: Shared & { tabs: Tab[] }) {
  if (tabs.length === 0) return null;

  function panelOf({ label, subtabs }: Tab) {
    const panels = subtabs.map(({ course, ...subtab }) => ({
      ...subtab,
      panel: <CoursePanel course={course} {...shared} />,
    }));
    if (panels.length === 1) return panels[0]?.panel;
    return <Tabs label={label} param="track" look="pills" tabs={panels} />;
  }

  return (
    <Section className={`grid grid-cols-1 gap-4 ${wrappingTabs}`}>
      <SectionHeading title={m.home_popular()} />
      <Tabs
        label={m.home_popular()}
        param="popular"
        tabs={tabs.map((tab) => ({ id: tab.id, label: tab.label, panel: panelOf(tab) }))}
      />
    </Section>
  );
}

function CoursePanel({ course, ratings, whatsapp, ...shared }: Shared & { course: Course }) {
  const { id, title, comingSoon } = course;
  const video = course.video ?? shared.video;
  const rating = ratings.byCourse[id] ?? ratings.sample;
  return (
    <article className="card grid grid-cols-1 overflow-hidden md:grid-cols-[2fr_3fr]">
      <div className="relative max-md:h-48">
        <Picture src={course.picture} fallback={course.cover} className="absolute size-full" />
        {video && !comingSoon && <Preview course={course} video={video} />}
      </div>
      <div className="min-w-0 p-4 sm:p-6 lg:p-8">
        {comingSoon ? <Badge>{m.coming_soon()}</Badge> : rating && <RatingLine {...rating} />}
        <h3 className="mt-2 text-title lg:text-heading">
          {comingSoon ? (
            title
          ) : (
            <Link to={coursePath(id)} prefetch="intent" className="hover:underline">
              {title}
            </Link>
          )}
        </h3>
        <p className="mt-1 text-quiet">{course.summary}</p>
        <IconFacts facts={cardFacts(course)} />
        <TickList items={course.features} className="mt-5 lg:grid-cols-2" />
        {!comingSoon && (
          <div className="mt-6 flex flex-wrap items-center justify-between gap-3 border-t pt-5">
            <Price paise={course.pricePaise} />
            <CourseActions course={course} whatsapp={whatsapp} className="max-sm:w-full" />
          </div>
        )}
      </div>
    </article>
  );
}

function Preview({ course, video }: { course: Course; video: Video }) {
  const [isOpen, setOpen] = useState(false);
  const page = coursePath(course.id);
  return (
    <>
      <DialogLink
        to={page}
        onOpen={() => setOpen(true)}
        className="button-outline absolute bottom-3 left-3 px-3 md:bottom-5 md:left-5"
      >
        <Play size={16} className="fill-current" />
        {m.home_preview()}
      </DialogLink>
      {isOpen && (
        <Dialog
          title={course.title}
          description={course.summary}
          onClose={() => setOpen(false)}
          closeOnBackdrop
          className="my-auto max-w-3xl"
        >
          <VideoPlayer
            video={video}
            title={course.title}
            className="aspect-video w-full rounded-control"
          />
          <Link to={page} className="button mt-4">
            {m.home_see_syllabus()}
          </Link>
        </Dialog>
      )}
    </>
  );
}
