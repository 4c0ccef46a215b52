import { CalendarRange, FileSignature, Languages, Palette } from "lucide-react";
import type { IconFact } from "~/features/catalogue/components/icon-facts";
import { formatDuration, formatLanguages } from "~/features/catalogue/labels";
import { m } from "~/paraglide/messages.js";
import type { Template } from "../get-template.server";

export function templateFacts({ themes, delivery, languages, hasAgreement }: Template): IconFact[] {
  return [
    { icon: Palette, label: m.template_themes(), value: String(themes) },
    { icon: CalendarRange, label: m.fact_duration(), value: formatDuration(delivery) },
    { icon: Languages, label: m.fact_language(), value: formatLanguages(languages) },
    { icon: FileSignature, label: m.template_agreement(), value: hasAgreement ? m.yes() : m.no() },
  ];
}
