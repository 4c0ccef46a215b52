import { DetailLayout } from "~/features/catalogue/components/detail-layout";
import { EnquireLink } from "~/features/catalogue/components/enquire-link";
import { IconFacts, IncludesList } from "~/features/catalogue/components/icon-facts";
import { Price } from "~/features/catalogue/components/price";
import { cardFacts, includedFacts } from "~/features/catalogue/courses/components/course-facts";
import { CourseOverview } from "~/features/catalogue/courses/components/course-overview";
import { CourseStructuredData } from "~/features/catalogue/courses/components/course-structured-data";
import { PendingCourse } from "~/features/catalogue/courses/components/pending-course";
import { TutorCard } from "~/features/catalogue/courses/components/tutor-card";
import { getCourse } from "~/features/catalogue/courses/get-course.server";
import { coursePath } from "~/features/catalogue/paths";
import { ChatLink } from "~/features/company/components/chat-link";
import { CourseReviews } from "~/features/reviews/components/course-reviews";
import { getRatings } from "~/features/reviews/get-ratings.server";
import { browseReviews } from "~/features/reviews/list-reviews.server";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { useSite } from "~/routes/site/use-site";
import { Accordion } from "~/ui/accordion";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { ShareMenu } from "~/ui/share-menu";
import { Tabs } from "~/ui/tabs";
import type { Route } from "./+types/course";

export async function loader(args: Route.LoaderArgs) {
  const course = await load(args, getCourse);
  const reviews = await load(args, browseReviews, { course: course.id, rating: "", page: 1 });
  const { byCourse } = await load(args, getRatings);
  return { course, reviews, rating: byCourse[course.id] ?? null };
}

export default function CoursePage({ loaderData }: Route.ComponentProps) {
  const { course } = loaderData;
  const { id, title, summary } = course;
  return (
    <>
      <PageMeta
        title={title}
        description={summary}
        path={coursePath(id)}
        picture={course.picture ?? course.cover}
      />
      <PageBanner title={title} lead={summary} trail={[{ label: m.nav_courses(), to: "/courses" }]}>
        <IconFacts facts={cardFacts(course)} />
      </PageBanner>
      {course.comingSoon ? (
        <PendingCourse course={course} />
      ) : (
        <OpenCourse key={id} {...loaderData} />
      )}
    </>
  );
}

function OpenCourse({ course, reviews, rating }: Route.ComponentProps["loaderData"]) {
  const { company } = useSite();
  const { id, title } = course;
  const offer = (
    <>
      <div className="flex items-start justify-between gap-3">
        <Price paise={course.pricePaise} large />
        <ShareMenu title={title} path={coursePath(id)} />
      </div>
      <EnquireLink item={{ kind: "course", id, title }} />
      <ChatLink whatsapp={company.whatsapp} about={title} />
    </>
  );
  const aside = (
    <>
      <IncludesList title={m.course_includes()} facts={includedFacts(course)} />
      {course.tutor && <TutorCard tutor={course.tutor} />}
    </>
  );
  const faqs = { id: "faqs", label: m.tab_faqs(), panel: <Accordion items={course.faqs} /> };
  return (
    <DetailLayout listing={course} offer={offer} aside={aside}>
      <CourseStructuredData course={course} rating={rating} />
      <Tabs
        label={m.about_this_course()}
        param="tab"
        tabs={[
          { id: "overview", label: m.tab_overview(), panel: <CourseOverview course={course} /> },
          {
            id: "reviews",
            label: m.reviews_tab(),
            panel: <CourseReviews courseId={id} reviews={reviews} rating={rating} />,
          },
          ...(course.faqs.length > 0 ? [faqs] : []),
        ]}
      />
    </DetailLayout>
  );
}
