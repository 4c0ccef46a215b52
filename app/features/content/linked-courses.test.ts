import { expect } from "vitest";
import { json } from "~/db/columns";
import { test } from "../../../tests/support/operations";
import { listCertifications } from "./certificates/list-certifications.server";
import { getOffering } from "./offering/get-offering.server";

const change = (db, id, values) =>
  db.updateTable("courses").set(values).where("id", "=", id).execute();
const courseIds = (items) => items.map(({ course }) => course.id);

test("a course's new price and duration show wherever it is linked", async ({ db, run }) => {
  const duration = { count: 5, unit: "month" };
  await change(db, 16, { pricePaise: 123_400, duration: json(duration) });
  const { offerings } = await run(getOffering);
  expect(offerings[0].course).toMatchObject({ id: 16, pricePaise: 123_400, duration });
  expect((await run(listCertifications))[0].course).toMatchObject({ id: 16, duration });
});

test("a course that is not open is neither offered nor certified", async ({ db, run }) => {
  await change(db, 16, { status: "draft" });
  await change(db, 17, { status: "coming_soon" });
  expect(courseIds((await run(getOffering)).offerings)).toEqual([18]);
  expect(courseIds(await run(listCertifications))).toEqual([7, 8, 4, 10, 13, 14, 15]);
});

test("a course that gives no certificate is not listed as giving one", async ({ db, run }) => {
  await change(db, 16, { hasCertificate: false });
  expect(courseIds(await run(listCertifications))).toEqual([17, 7, 8, 4, 10, 13, 14, 15]);
});
