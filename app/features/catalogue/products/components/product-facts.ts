import { FileText, Languages, UserRound } from "lucide-react";
import type { IconFact } from "~/features/catalogue/components/icon-facts";
import { formatLanguages } from "~/features/catalogue/labels";
import { m } from "~/paraglide/messages.js";
import type { ProductCard } from "../product-cards.server";

export function productFacts({
  format,
  languages,
  tutorName,
  sampleTutor,
}: ProductCard): IconFact[] {
  return [
    { icon: FileText, label: m.product_format(), value: format || null },
    { icon: Languages, label: m.fact_language(), value: formatLanguages(languages) },
    { icon: UserRound, label: m.fact_tutor(), value: tutorName, sample: sampleTutor },
  ];
}
