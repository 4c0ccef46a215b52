import type { Tint } from "~/lib/covers";

const inks: Record<Tint, string> = {
  indigo: "text-tint-indigo",
  marigold: "text-tint-marigold",
  rose: "text-tint-rose",
  green: "text-tint-green",
  plum: "text-tint-plum",
  night: "text-tint-indigo",
};

export function CategoryLabel({ category, tint }: { category: string; tint: Tint }) {
  return <p className={`text-caption font-semibold ${inks[tint]}`}>{category}</p>;
}
