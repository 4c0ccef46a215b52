import type { Locale } from "~/lib/locale";
import type { ContentLanguage, CourseLevel, CourseMode, Duration } from "~/lib/vocabulary";
import { m } from "~/paraglide/messages.js";

export type Label = (inputs?: Record<string, never>, options?: { locale?: Locale }) => string;

export const levelLabels: Record<CourseLevel, Label> = {
  all: m.level_all,
  beginner: m.level_beginner,
  intermediate: m.level_intermediate,
  advanced: m.level_advanced,
  beginner_to_advanced: m.level_beginner_to_advanced,
};

export const modeLabels: Record<CourseMode, Label> = {
  online: m.mode_online,
  classroom: m.mode_classroom,
  both: m.mode_both,
};

export const languageLabels: Record<ContentLanguage, Label> = {
  en: m.language_en,
  hi: m.language_hi,
  es: m.language_es,
  fr: m.language_fr,
  de: m.language_de,
};

export function formatLanguages(languages: ContentLanguage[]): string {
  return languages.map((language) => languageLabels[language]()).join(", ");
}

export function formatDuration({ count, unit }: Duration): string {
  if (unit === "week") return m.duration_weeks({ count });
  return count % 12 === 0 ? m.duration_years({ count: count / 12 }) : m.duration_months({ count });
}

export function formatMinutes(total: number): string {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  if (hours === 0) return m.time_minutes({ minutes });
  return minutes === 0 ? m.time_hours({ hours }) : m.time_hours_minutes({ hours, minutes });
}
