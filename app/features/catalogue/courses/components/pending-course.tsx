import { DetailLayout } from "~/features/catalogue/components/detail-layout";
import { EnquireLink } from "~/features/catalogue/components/enquire-link";
import { m } from "~/paraglide/messages.js";
import { RichText } from "~/ui/rich-text";
import type { Course } from "../get-course.server";

export function PendingCourse({ course }: { course: Course }) {
  const offer = (
    <>
      <div>
        <h2 className="text-heading">{m.pending_title()}</h2>
        <p className="text-quiet">{m.pending_text()}</p>
      </div>
      <EnquireLink item={{ kind: "course", id: course.id, title: course.title }}>
        {m.tell_me_when_open()}
      </EnquireLink>
    </>
  );
  return (
    <DetailLayout listing={course} offer={offer}>
      <h2 className="mb-3 text-heading">{m.about_this_course()}</h2>
      <RichText html={course.description} />
    </DetailLayout>
  );
}
