import { expect } from "vitest";
import { getCourse } from "~/features/catalogue/courses/get-course.server";
import { searchCourses } from "~/features/catalogue/courses/search-courses.server";
import { writeCourse } from "~/features/catalogue/courses/write-course.server";
import { getPackage } from "~/features/catalogue/packages/get-package.server";
import { listing, refusal, test } from "../../../../tests/support/editing";
import { deleteContent } from "../delete-content.server";
import { getContent } from "../get-content.server";
import { removeSamples } from "../samples.server";

const bareCourse = { ...listing("Tally Prime"), durationCount: "3" };
const lessonIds = ({ sections }) => sections.map(({ lessons }) => lessons.map(({ id }) => id));
const found = async (run, q) => (await run(searchCourses, { q })).rows.map(({ id }) => id);

test("a bare course is hidden as a draft, then shows and is found", async ({ run, edit }) => {
  const { id } = await edit("courses", undefined, bareCourse);
  await expect(run(getCourse, { id })).rejects.toMatchObject({ status: 404 });

  await edit("courses", id, { title: { en: "Tally", hi: "टैली" } }, { status: "published" });
  expect(await run(getCourse, { id }, { locale: "hi" })).toMatchObject({
    title: "टैली",
    summary: "In short",
    pricePaise: 1_499_950,
    duration: { count: 3, unit: "month" },
    tutor: null,
    sections: [],
    faqs: [],
    highlights: [],
  });
  expect(await found(run, "टैली")).toEqual([id]);
  expect(await found(run, "prime")).toEqual([]);
});

test("lessons keep their ids when renamed, reordered or moved", async ({ run, asAdmin, edit }) => {
  const { value } = await asAdmin(getContent, { kind: "courses", id: 1 });
  const [first, second] = value.sections;
  const [ofFirst, ofSecond] = lessonIds(value);
  const moved = { ...first.lessons[0], title: { en: "Moved" } };
  const lessons = [...second.lessons.toReversed(), moved, { title: { en: "New" }, minutes: 5 }];
  await edit("courses", 1, { sections: [{ ...second, lessons }] });

  const course = await run(getCourse, { id: 1 });
  expect(course.sections.map(({ id }) => id)).toEqual([second.id]);
  expect(lessonIds(course)).toEqual([[...ofSecond.toReversed(), ofFirst[0], expect.any(Number)]]);
  expect(course.sections[0].lessons.at(-2).title).toBe("Moved");
});

test("another course's ids, and an id given twice, get rows of their own", async ({
  run,
  asAdmin,
  edit,
}) => {
  const other = await run(getCourse, { id: 2 });
  const firstStage = async (id) =>
    (await asAdmin(getContent, { kind: "courses", id })).value.sections[0];
  const own = await firstStage(1);
  await edit("courses", 1, { sections: [own, own, await firstStage(2)] });

  expect(await run(getCourse, { id: 2 })).toEqual(other);
  const ids = [...lessonIds(await run(getCourse, { id: 1 })), ...lessonIds(other)].flat();
  expect(new Set(ids).size).toBe(ids.length);
});

test("a lesson's text shows only as a free preview, which needs one", async ({ run, edit }) => {
  const lesson = { title: { en: "Ledgers" }, minutes: 20 };
  const body = { en: "<p>Debit</p><script>alert(1)</script>" };
  const save = (...lessons) =>
    edit("courses", 1, { sections: [{ title: { en: "Basics" }, lessons }] });

  await save({ ...lesson, body }, { ...lesson, body, isPreview: true });
  const [{ lessons }] = (await run(getCourse, { id: 1 })).sections;
  expect(lessons.map(({ preview }) => preview)).toEqual([null, "<p>Debit</p>"]);
  await expect(save({ ...lesson, isPreview: true })).rejects.toMatchObject(
    refusal("sections.0.lessons.0.body.en"),
  );
});

test("highlights pair up line by line", async ({ run, edit }) => {
  await edit("courses", 1, { highlights: { en: "One\n\n Two ", hi: "एक\r\nदो" } });
  expect((await run(getCourse, { id: 1 }, { locale: "hi" })).highlights).toEqual(["एक", "दो"]);
  await expect(
    edit("courses", 1, { highlights: { en: "One\nTwo", hi: "दो" } }),
  ).rejects.toMatchObject(refusal("highlights"));
});

test("writeCourse leaves alone what it is not given", async ({ run, db }) => {
  const before = await run(getCourse, { id: 1 });
  await writeCourse({ db, now: new Date() }, { pricePaise: 100, faqs: undefined }, { id: 1 });
  expect(await run(getCourse, { id: 1 })).toEqual({ ...before, pricePaise: 100 });
});

test("a package keeps its order, and keeps its courses from deletion", async ({
  run,
  asAdmin,
  edit,
}) => {
  const draft = await edit("courses", undefined, bareCourse);
  await edit("packages", 1, { courseIds: ["9", draft.id, "2"] });
  expect((await run(getPackage, { id: 1 })).courses.map(({ id }) => id)).toEqual([9, 2]);
  await expect(edit("packages", 1, { courseIds: [] })).rejects.toMatchObject(refusal("courseIds"));

  const remove = (id) => asAdmin(deleteContent, { kind: "courses", id });
  expect(await remove(draft.id)).toMatchObject({
    isDeleted: false,
    message: expect.stringContaining("1 package"),
  });
  expect(await remove(20)).toMatchObject({ isDeleted: false });
  await expect(run(getCourse, { id: 20 })).rejects.toMatchObject({ status: 404 });
  const unused = await edit("courses", undefined, bareCourse);
  expect(await remove(unused.id)).toMatchObject({ isDeleted: true });
});

test.for(["categories", "template-categories", "tags"])(
  "%s get distinct slugs that outlive a new name, and stay while in use",
  async (kind, { asAdmin, edit, db }) => {
    const ids = [];
    for (const en of ["C++", "C#", "C#"])
      ids.push((await edit(kind, undefined, { name: { en } })).id);
    await edit(kind, ids[0], { name: { en: "Rust" } });
    const added = db.selectFrom(kind.replace("-c", "C")).select("slug").where("id", "in", ids);
    const slugs = (await added.orderBy("id").execute()).map(({ slug }) => slug);
    expect(slugs).toEqual(["c-plus-plus", "c-sharp", "c-sharp-2"]);

    await asAdmin(deleteContent, { kind, id: ids[0] });
    await expect(asAdmin(deleteContent, { kind, id: 1 })).rejects.toThrow("used by");
  },
);

test("a tutor is found by a new name, and tied to one teacher only", async ({
  run,
  asAdmin,
  edit,
}) => {
  const { specs } = await asAdmin(getContent, { kind: "tutors", id: 1 });
  const [{ value: personId }, ...others] = specs.find(({ name }) => name === "personId").options;
  expect(others).toEqual([]);
  await edit("tutors", 1, { name: { en: "Zoya Qureshi" }, personId });
  expect(await found(run, "zoya")).toContain(1);

  for (const wrong of [personId, "9999"]) {
    await expect(edit("tutors", 2, { personId: wrong })).rejects.toMatchObject(refusal("personId"));
  }
  await expect(asAdmin(deleteContent, { kind: "tutors", id: 1 })).rejects.toThrow("used by");
});

test("courses stay listed when their sample tutors are removed", async ({ run, asAdmin }) => {
  const { total } = await run(searchCourses);
  await asAdmin(removeSamples);
  expect((await run(searchCourses)).rows).toHaveLength(total);
  expect(await run(getCourse, { id: 1 })).toMatchObject({ tutor: null, tutorName: null });
});
