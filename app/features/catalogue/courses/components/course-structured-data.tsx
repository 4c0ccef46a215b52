import { coursePath } from "~/features/catalogue/paths";
import { toRupees } from "~/lib/money";
import { StructuredData, useAbsoluteUrl } from "~/ui/page-meta";
import { useSiteFacts } from "~/ui/site-facts";
import type { Course } from "../get-course.server";

interface CourseStructuredDataProps {
  course: Course;
  /** From real reviews only. */
  rating: { average: number; count: number } | null;
}

export function CourseStructuredData({ course, rating }: CourseStructuredDataProps) {
  const { name, origin } = useSiteFacts();
  const url = useAbsoluteUrl()(coursePath(course.id));
  const { count, unit } = course.duration;
  return (
    <StructuredData
      data={{
        "@type": "Course",
        name: course.title,
        description: course.summary,
        url,
        inLanguage: course.languages,
        timeRequired: `P${count}${unit === "week" ? "W" : "M"}`,
        provider: { "@type": "Organization", name, url: origin },
        ...(rating && {
          aggregateRating: {
            "@type": "AggregateRating",
            ratingValue: rating.average,
            reviewCount: rating.count,
          },
        }),
        offers: {
          "@type": "Offer",
          url,
          price: toRupees(course.pricePaise),
          priceCurrency: "INR",
          category: course.pricePaise > 0 ? "Paid" : "Free",
          availability: "https://schema.org/InStock",
        },
      }}
    />
  );
}
