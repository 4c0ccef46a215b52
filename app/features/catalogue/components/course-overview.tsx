import { Check } from "lucide-react";
import { m } from "~/paraglide/messages.js";
import { Badge } from "~/ui/badge";
import { RichText } from "~/ui/rich-text";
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
        <ul className="mt-3 grid gap-x-6 gap-y-2.5 text-small sm:grid-cols-2">
          {course.highlights.map((highlight) => (
            <li key={highlight} className="flex gap-2.5">
              <Check size={20} className="mt-0.5 text-success" />
              {highlight}
            </li>
          ))}
        </ul>
        <ul aria-label={m.fact_skills()} className="mt-4 flex flex-wrap gap-2 border-t pt-4">
          {course.skills.map((skill) => (
            <li key={skill}>
              <Badge>{skill}</Badge>
            </li>
          ))}
        </ul>
      </section>
      <Playlist course={course} />
    </div>
  );
}
