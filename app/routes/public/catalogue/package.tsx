import { DetailLayout } from "~/features/catalogue/components/detail-layout";
import { EnquireLink } from "~/features/catalogue/components/enquire-link";
import { Price } from "~/features/catalogue/components/price";
import { CourseRow } from "~/features/catalogue/courses/components/course-row";
import { getPackage } from "~/features/catalogue/packages/get-package.server";
import { itemPath } from "~/features/catalogue/paths";
import { ChatLink } from "~/features/company/components/chat-link";
import { formatRupees } from "~/lib/money";
import { m } from "~/paraglide/messages.js";
import { load } from "~/platform/pages";
import { useSite } from "~/routes/site/use-site";
import { PageBanner } from "~/ui/page-banner";
import { PageMeta } from "~/ui/page-meta";
import { RichText } from "~/ui/rich-text";
import type { Route } from "./+types/package";

export const loader = (args: Route.LoaderArgs) => load(args, getPackage);

export default function PackagePage({ loaderData: bundle }: Route.ComponentProps) {
  const { company } = useSite();
  const { id, title, summary, courses, pricePaise } = bundle;
  const item = { kind: "package", id, title } as const;
  const saving = courses.reduce((sum, course) => sum + course.pricePaise, 0) - pricePaise;
  const offer = (
    <>
      <Price paise={pricePaise} large />
      {saving > 0 && (
        <p className="text-small font-medium text-success">
          {m.package_saving({ amount: formatRupees(saving) })}
        </p>
      )}
      <EnquireLink item={item} />
      <ChatLink whatsapp={company.whatsapp} about={title} />
    </>
  );
  return (
    <>
      <PageMeta
        title={title}
        description={summary}
        path={itemPath(item)}
        picture={bundle.picture ?? bundle.cover}
      />
      <PageBanner
        title={title}
        lead={summary}
        trail={[{ label: m.nav_courses(), to: "/courses" }]}
      />
      <DetailLayout listing={bundle} offer={offer}>
        <RichText html={bundle.description} />
        <h2 className="mt-10 mb-4 text-heading">{m.package_courses()}</h2>
        <ul className="grid gap-4">
          {courses.map((course) => (
            <CourseRow key={course.id} course={course} />
          ))}
        </ul>
      </DetailLayout>
    </>
  );
}
