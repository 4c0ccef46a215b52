import { optional, text, wholeNumber } from "./fields";
import { limits } from "./limits";

export const rowsPerPage = 25;

/** The input of a staff list: a search and a page number. */
export const pageFields = {
  q: optional(text()),
  page: wholeNumber({ min: 1, max: 1_000_000 }).default(1),
};

/** The input of a list that programs read. */
export const sliceFields = {
  limit: wholeNumber({ min: 1, max: limits.listLength }).default(100),
  offset: wholeNumber().default(0),
};

export interface Slice {
  limit: number;
  offset: number;
}

/** Some rows of a longer list, with their place in it. */
export interface Page<Row> extends Slice {
  rows: Row[];
  total: number;
}

export function sliceOfPage(page: number, limit = rowsPerPage): Slice {
  return { limit, offset: (page - 1) * limit };
}
