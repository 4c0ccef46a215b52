import { m } from "~/paraglide/messages.js";
import { Avatar } from "~/ui/avatar";
import { SampleBadge } from "~/ui/badge";
import type { Course } from "../get-course.server";

export function TutorCard({ tutor }: { tutor: NonNullable<Course["tutor"]> }) {
  return (
    <section className="card p-5">
      <h2 className="text-title">{m.your_instructor()}</h2>
      <div className="mt-3 flex items-center gap-4">
        <Avatar name={tutor.name} picture={tutor.picture} />
        <div className="min-w-0">
          <p className="font-semibold">
            {tutor.name} {tutor.sample && <SampleBadge />}
          </p>
          <p className="text-small text-quiet">{tutor.headline}</p>
        </div>
      </div>
      <p className="mt-3 text-small text-quiet">{tutor.bio}</p>
    </section>
  );
}
