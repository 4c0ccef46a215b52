// Reviews are their authors' words, so staff judge them but never write or edit one.
import { countRows } from "~/db/queries";
import { defineSamples } from "~/platform/editing/editable";

export const sampleReviews = defineSamples({
  label: "Reviews",
  path: "/adminpannel/reviews?kind=sample",
  count: (db) => countRows(db.selectFrom("reviews").where("sample", "=", true)),
  async remove({ db }) {
    await db.deleteFrom("reviews").where("sample", "=", true).execute();
  },
});
