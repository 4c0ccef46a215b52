import { m } from "~/paraglide/messages.js";
import { RichText } from "~/ui/rich-text";
import { TagList } from "~/ui/tag-list";
import { TickList } from "~/ui/tick-list";
import type { Course } from "../get-course.server";
import { Playlist } from "./playlist";

export function CourseOverview({ course }: { course: Course }) {
  const { highlights, skills } = course;
  return (
    <div className="grid grid-cols-1 gap-10">
      <section>
        <h2 className="mb-3 text-heading">{m.about_this_course()}</h2>
        <RichText html={course.description} />
      </section>
      {highlights.length + skills.length > 0 && (
        <section className="card p-5">
          <h2 className="text-title">{m.what_you_will_learn()}</h2>
          <div className="divide-y *:py-4 *:last:pb-0">
            {highlights.length > 0 && <TickList items={highlights} className="sm:grid-cols-2" />}
            {skills.length > 0 && <TagList label={m.fact_skills()} tags={skills} />}
          </div>
        </section>
      )}
      {course.sections.length > 0 && <Playlist course={course} />}
    </div>
  );
}
