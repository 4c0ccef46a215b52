import { m } from "~/paraglide/messages.js";
import { RichText } from "~/ui/rich-text";
import { TagList } from "~/ui/tag-list";
import { TickList } from "~/ui/tick-list";
import type { Course } from "../get-course.server";
import { Playlist } from "./playlist";

export function CourseOverview({ course }: { course: Course }) {
  return (
    <div className="grid grid-cols-1 gap-10">
      <section>
        <h2 className="mb-3 text-heading">{m.about_this_course()}</h2>
        <RichText html={course.description} />
      </section>
      <section className="card p-5">
        <h2 className="text-title">{m.what_you_will_learn()}</h2>
        <TickList items={course.highlights} className="mt-3 mb-4 border-b pb-4 sm:grid-cols-2" />
        <TagList label={m.fact_skills()} tags={course.skills} />
      </section>
      <Playlist course={course} />
    </div>
  );
}
