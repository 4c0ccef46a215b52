import { expect } from "vitest";
import { getAboutPage } from "~/features/content/about/get-about-page.server";
import { listTeam } from "~/features/content/team/list-team.server";
import { pictureKey } from "~/lib/uploads";
import { operations } from "../../../server/api/operations";
import { test } from "../../../tests/support/editing";
import { blankPicture, fileOf } from "../../../tests/support/uploads";
import { deleteContent } from "./delete-content.server";
import { getContent } from "./get-content.server";
import { moveContent } from "./move-content.server";
import { confirmSample, countSamples, removeSamples } from "./samples.server";
import { saveContent } from "./save-content.server";
import { setContentStatus } from "./set-content-status.server";

const asha = { name: { en: "Asha Rao", hi: "आशा राव" }, role: { en: "Mentor" } };
const errorsOf = (saving) =>
  saving.then(
    () => ({}),
    ({ fields }) => fields,
  );

test("a new item is hidden until it is published, and again once archived", async ({
  run,
  asAdmin,
  edit,
}) => {
  const shown = async () => JSON.stringify(await run(listTeam, {}, { locale: "hi" }));
  const { id, status } = await edit("team", undefined, asha);
  expect(status).toBe("draft");
  expect(await shown()).not.toContain("आशा राव");
  await asAdmin(setContentStatus, { kind: "team", id, status: "published" });
  expect(await shown()).toContain("आशा राव");
  await asAdmin(setContentStatus, { kind: "team", id, status: "archived" });
  expect(await shown()).not.toContain("आशा राव");
});

test("an id of one kind opens nothing of another", async ({ asAdmin, edit }) => {
  const { id } = await edit("team", undefined, asha);
  for (const operation of [getContent, deleteContent, moveContent]) {
    await expect(asAdmin(operation, { kind: "faqs", id, to: 1 })).rejects.toMatchObject({
      code: "not_found",
    });
  }
});

test("of two saves at once one is refused, and can then be made knowingly", async ({
  asAdmin,
  edit,
}) => {
  const { id, revision } = await edit("team", undefined, asha);
  const save = (en, more = {}) =>
    asAdmin(saveContent, { kind: "team", id, revision, value: { ...asha, role: { en } }, ...more });

  const outcomes = await Promise.allSettled([save("First"), save("Second")]);
  expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(["conflict", undefined]);

  const theirs = await asAdmin(getContent, { kind: "team", id });
  await save("Mine", { overwrite: theirs.revision });
  await expect(save("Late", { overwrite: theirs.revision })).rejects.toMatchObject({
    code: "conflict",
  });
  expect((await asAdmin(getContent, { kind: "team", id })).value.role).toEqual({ en: "Mine" });
});

test("errors name their field, and a choice must exist", async ({ edit }) => {
  const bad = { name: { hi: "आशा" }, link: "javascript:alert(1)", picture: "//example.com/a.png" };
  expect(Object.keys(await errorsOf(edit("team", undefined, bad)))).toEqual([
    "name.en",
    "role.en",
    "picture",
    "link",
  ]);
  expect(await errorsOf(edit("picked-courses", undefined, { course: "9999" }))).toEqual({
    course: ["That choice no longer exists. Choose again"],
  });
});

test("rich text is sanitised, and emptied Hindi shows the English", async ({ run, edit }) => {
  const en = '<p onclick="go()">We <strong>teach</strong></p><script>go()</script>';
  await edit("about-page", undefined, { story: { en, hi: "<p></p>" } });
  const { page } = await run(getAboutPage, {}, { locale: "hi" });
  expect(page.story).toBe("<p>We <strong>teach</strong></p>");
  expect(await errorsOf(edit("about-page", undefined, { story: { en: "<p> </p>" } }))).toEqual({
    "story.en": ["Write some text"],
  });
});

test("items move up, down and to a place, and stop at the ends", async ({ asAdmin, rowsOf }) => {
  const order = async () => (await rowsOf("milestones")).map(({ id }) => id);
  const [a, b, c, d] = await order();
  for (const [id, to, expected] of [
    [a, "up", [a, b, c, d]],
    [a, "down", [b, a, c, d]],
    [d, "1", [d, b, a, c]],
    [b, 99, [d, a, c, b]],
  ]) {
    await asAdmin(moveContent, { kind: "milestones", id, to });
    expect(await order()).toEqual(expected);
  }
});

test("what has been on sale is archived, and cannot be deleted by way of a draft", async ({
  asAdmin,
  edit,
  rowsOf,
}) => {
  const kind = "ready-made-websites";
  const [{ id }] = await rowsOf(kind);
  expect(await asAdmin(deleteContent, { kind, id })).toMatchObject({ isDeleted: false });
  const { item, value } = await asAdmin(getContent, { kind, id });
  expect(item.status).toBe("archived");
  expect(await errorsOf(edit(kind, id, {}, { status: "draft" }))).toHaveProperty("status");

  const draft = await edit(kind, undefined, value);
  expect(await asAdmin(deleteContent, { kind, id: draft.id })).toMatchObject({ isDeleted: true });
});

test("a draft course is kept for as long as a collection names it", async ({ asAdmin, edit }) => {
  const { value } = await asAdmin(getContent, { kind: "courses", id: 3 });
  const { id } = await edit("courses", undefined, { ...value, sections: [] });
  await edit("home-texts", undefined, { featuredCourse: `${id}` });
  expect(await asAdmin(deleteContent, { kind: "courses", id })).toMatchObject({
    message: "Archived, not deleted. It is chosen in “Headlines and texts”.",
  });
});

test("an upload is kept by one item, until it is replaced or deleted", async ({
  asAdmin,
  edit,
  db,
}) => {
  const uploadPicture = operations.find(({ name }) => name === "upload-picture");
  const file = fileOf(await blankPicture().png().toBuffer());
  const upload = async () => (await asAdmin(uploadPicture, { file })).address;
  const [first, second] = [await upload(), await upload()];
  const kept = async () =>
    (await db.selectFrom("files").select("key").where("discardAt", "is", null).execute()).map(
      ({ key }) => key,
    );

  const { id } = await edit("team", undefined, { ...asha, picture: first });
  await edit("team", id, { role: { en: "Lead" } });
  expect(await kept()).toEqual([pictureKey(first)]);
  expect(await errorsOf(edit("team", undefined, { ...asha, picture: first }))).toHaveProperty(
    "picture",
  );
  await edit("team", id, { picture: second });
  expect(await kept()).toEqual([pictureKey(second)]);
  await asAdmin(deleteContent, { kind: "team", id });
  expect(await kept()).toEqual([]);
});

test("samples go in one step, but for those confirmed as real", async ({
  asAdmin,
  edit,
  rowsOf,
  db,
}) => {
  const [edited, replaced, confirmed] = await rowsOf("team");
  const before = await countSamples(db);
  await edit("team", edited.id, { role: { en: "Mentor" } });
  await edit("team", replaced.id, asha, { isReal: "on" });
  await asAdmin(confirmSample, { kind: "team", id: confirmed.id });
  expect((await countSamples(db)).total).toBe(before.total - 2);

  await asAdmin(removeSamples);
  expect((await rowsOf("team")).map(({ id }) => id)).toEqual([replaced.id, confirmed.id]);
  expect((await countSamples(db)).groups.filter(({ isRemovable }) => isRemovable)).toEqual([]);

  const founder = await asAdmin(getContent, { kind: "founder" });
  expect(founder).toMatchObject({ item: undefined, revision: 0 });
});
