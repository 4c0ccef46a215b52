import { BookOpen, Lock } from "lucide-react";
import { useState } from "react";
import { EnquireLink, enquiryPath } from "~/features/catalogue/components/enquire-link";
import { Price } from "~/features/catalogue/components/price";
import { formatMinutes } from "~/features/catalogue/labels";
import { m } from "~/paraglide/messages.js";
import { Badge } from "~/ui/badge";
import { Dialog } from "~/ui/dialog";
import { DialogLink } from "~/ui/dialog-link";
import { RichText } from "~/ui/rich-text";
import type { Course } from "../get-course.server";

/** The syllabus with its lessons: free ones open in place, and locked ones offer the course. */
export function Playlist({ course }: { course: Course }) {
  const [lockedLesson, setLockedLesson] = useState<string>();
  const item = { kind: "course", id: course.id, title: course.title } as const;
  const close = () => setLockedLesson(undefined);

  return (
    <section>
      <h2 className="text-heading">{m.syllabus()}</h2>
      <ol className="mt-4 grid grid-cols-1 gap-4">
        {course.sections.map((section) => (
          <li key={section.id} className="card">
            <div className="p-4 sm:px-5">
              <p className="text-caption font-semibold text-action">{section.period}</p>
              <h3 className="text-title">{section.title}</h3>
              <p className="text-small text-quiet">{section.summary}</p>
            </div>
            <ul className="border-t p-2 empty:hidden">
              {section.lessons.map(({ id, title, minutes, preview }) => (
                <li key={id}>
                  {preview ? (
                    <details>
                      <summary className="menu-item">
                        <BookOpen size={18} className="text-success" />
                        <span>
                          {title} <Badge tone="success">{m.free_preview()}</Badge>
                        </span>
                        <Length minutes={minutes} />
                      </summary>
                      <RichText html={preview} className="px-3 pt-2 pb-4 text-small sm:pl-10.5" />
                    </details>
                  ) : (
                    <DialogLink
                      to={enquiryPath(item)}
                      onOpen={() => setLockedLesson(title)}
                      rel="nofollow"
                      className="menu-item"
                    >
                      <Lock size={18} role="img" aria-label={m.locked()} className="text-quiet" />
                      {title}
                      <Length minutes={minutes} />
                    </DialogLink>
                  )}
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ol>

      {lockedLesson && (
        <Dialog title={m.premium_title()} onClose={close} closeOnBackdrop>
          <p className="text-quiet">
            {m.premium_text({ lesson: lockedLesson, course: course.title })}
          </p>
          <div className="mt-5 flex items-center justify-between gap-4 border-t pt-5">
            <Price paise={course.pricePaise} large />
            <EnquireLink item={item} onOpen={close} />
          </div>
        </Dialog>
      )}
    </section>
  );
}

function Length({ minutes }: { minutes: number }) {
  return (
    <span className="ml-auto text-caption whitespace-nowrap text-quiet">
      {formatMinutes(minutes)}
    </span>
  );
}
