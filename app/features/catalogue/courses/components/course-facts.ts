import {
  Award,
  BookOpen,
  CalendarClock,
  CalendarRange,
  Clock,
  FolderKanban,
  Languages,
  MapPin,
  Signal,
  UserRound,
} from "lucide-react";
import type { IconFact } from "~/features/catalogue/components/icon-facts";
import {
  formatDuration,
  formatLanguages,
  formatMinutes,
  levelLabels,
  modeLabels,
} from "~/features/catalogue/labels";
import { m } from "~/paraglide/messages.js";
import type { CourseCard } from "../course-cards.server";
import type { Course } from "../get-course.server";

export function cardFacts(course: CourseCard): [IconFact, IconFact, IconFact] {
  return [
    { icon: CalendarRange, label: m.fact_duration(), value: formatDuration(course.duration) },
    { icon: Languages, label: m.fact_language(), value: formatLanguages(course.languages) },
    { icon: UserRound, label: m.fact_tutor(), value: course.tutorName, sample: course.sampleTutor },
  ];
}

export function includedFacts(course: Course): IconFact[] {
  const [duration, language] = cardFacts(course);
  const lessons = course.sections.flatMap((section) => section.lessons);
  const minutes = lessons.reduce((sum, lesson) => sum + lesson.minutes, 0);
  const deadline = course.accessDays
    ? m.access_days({ count: course.accessDays })
    : m.no_deadline();
  const ifAny = (count: number, format: (count: number) => string = String) =>
    count > 0 ? format(count) : null;
  return [
    duration,
    { icon: BookOpen, label: m.fact_lectures(), value: ifAny(lessons.length) },
    { icon: Clock, label: m.fact_lecture_time(), value: ifAny(minutes, formatMinutes) },
    { icon: FolderKanban, label: m.fact_projects(), value: ifAny(course.projects) },
    { icon: Signal, label: m.fact_skills(), value: levelLabels[course.level]() },
    language,
    { icon: MapPin, label: m.fact_mode(), value: modeLabels[course.mode]() },
    { icon: CalendarClock, label: m.fact_deadline(), value: deadline },
    { icon: Award, label: m.fact_certificate(), value: course.hasCertificate ? m.yes() : m.no() },
  ];
}
