import { number, optional, plain, words } from "~/platform/editing/field-kinds";

/** The fields of a collection that `FigureStrip` shows. */
export const figureFields = {
  label: words("Label"),
  value: number("Figure"),
  suffix: optional(plain("Sign after it, such as + or %")),
};
