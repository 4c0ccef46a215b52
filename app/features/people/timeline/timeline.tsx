import {
  CalendarCheck,
  CircleX,
  GraduationCap,
  type LucideIcon,
  Phone,
  Shuffle,
  StickyNote,
} from "lucide-react";
import type { ReactNode } from "react";
import type { TimelineKind } from "~/db/tables/timeline";
import { type Tone, toneClasses } from "~/ui/badge";
import { Instant } from "~/ui/instant";
import type { TimelineEvent } from "./timeline.server";

export interface TimelineEntry {
  key: string;
  icon: LucideIcon;
  tone: Tone;
  title: string;
  at: Date;
  by?: string | null;
  body?: ReactNode;
}

const looks: Record<TimelineKind, Pick<TimelineEntry, "icon" | "tone">> = {
  note: { icon: StickyNote, tone: "neutral" },
  contact: { icon: Phone, tone: "info" },
  demo: { icon: CalendarCheck, tone: "info" },
  admission: { icon: GraduationCap, tone: "success" },
  lost: { icon: CircleX, tone: "danger" },
  change: { icon: Shuffle, tone: "neutral" },
};

const entryOf = (event: TimelineEvent): TimelineEntry => ({
  ...looks[event.kind],
  key: `event ${event.id}`,
  title: event.summary,
  at: event.createdAt,
  by: event.author,
  body: event.note && <p className="whitespace-pre-line">{event.note}</p>,
});

/** A person's events, the latest first, among `others` that a feature keeps in its own tables. */
export function Timeline({
  events,
  others = [],
}: {
  events: TimelineEvent[];
  others?: TimelineEntry[];
}) {
  const entries = [...events.map(entryOf), ...others].sort((a, b) => +b.at - +a.at);
  return (
    <ol>
      {entries.map(({ key, icon: Icon, tone, title, at, by, body }) => (
        <li key={key} className="group flex gap-3">
          <div className="flex flex-col items-center">
            <span className={`grid size-8 place-items-center rounded-full ${toneClasses[tone]}`}>
              <Icon size={16} />
            </span>
            <span className="flex-1 border-l group-last:hidden" />
          </div>
          <div className="min-w-0 flex-1 pt-1 pb-5 group-last:pb-0">
            <h3 className="font-semibold text-wrap">{title}</h3>
            <p className="text-caption text-quiet">
              <Instant value={at} as="dateTime" />
              {by && ` · ${by}`}
            </p>
            {body && <div className="mt-1.5">{body}</div>}
          </div>
        </li>
      ))}
    </ol>
  );
}
