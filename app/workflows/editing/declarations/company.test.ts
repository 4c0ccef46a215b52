import { expect } from "vitest";
import { getListSteps } from "~/features/catalogue/list-settings.server";
import { getBrand } from "~/features/company/get-brand.server";
import { getCompany } from "~/features/company/get-company.server";
import { recordConsent } from "~/features/people/consents.server";
import { getStats } from "~/features/reports/get-stats.server";
import { refusal, test } from "../../../../tests/support/editing";
import { editables } from "../editables.server";
import { getContent } from "../get-content.server";
import { removeSamples } from "../samples.server";
import { saveContent } from "../save-content.server";

const pune = { city: { en: "Pune" }, address: { en: "1 FC Road" }, phone: "+91 00000 00003" };

test("only those who edit content may open or save anything", async ({ run }) => {
  const seats = [
    [undefined, 401],
    ["student", 403],
    ["teacher", 403],
    ["counsellor", 403],
  ];
  for (const { name: kind } of editables) {
    for (const [as, status] of seats) {
      for (const operation of [getContent, saveContent]) {
        const asking = run(operation, { kind, id: 1, value: {} }, { as });
        await expect(asking, kind).rejects.toMatchObject({ status });
      }
    }
  }
});

test("each form changes its own settings, and the site shows them at once", async ({
  run,
  edit,
}) => {
  const before = await run(getCompany);
  const social = [{ network: "youtube", url: "https://example.com/ours" }];
  await edit("company", undefined, { name: "Gyan Kendra", timeZone: "Asia/Dubai" });
  await edit("contacts", undefined, { phone: "00000-00009", tollFree: "" }, { isReal: true });
  await edit("social-links", undefined, { social });
  expect(await run(getCompany)).toEqual({
    ...before,
    name: "Gyan Kendra",
    timeZone: "Asia/Dubai",
    phone: "0000000009",
    tollFree: null,
    sampleContacts: false,
    social,
  });

  await edit("list-lengths", undefined, { catalogueFirst: "12" });
  expect((await run(getListSteps)).catalogue).toEqual({ first: 12, more: 4 });
  await edit("opening-figures", undefined, { institutions: "1,200" }, { isReal: true });
  expect(await run(getStats)).toMatchObject({ institutions: 1200, samples: [] });
});

const profile = { network: "youtube", url: "https://example.com/" };

test.for([
  ["company", { timeZone: "India" }, "timeZone"],
  ["contacts", { tollFree: "call us" }, "tollFree"],
  ["social-links", { social: [{ ...profile, url: "/ours" }] }, "social.0.url"],
  ["social-links", { social: [profile, profile] }, "social"],
  ["list-lengths", { templatesMore: 0 }, "templatesMore"],
  ["opening-figures", { students: -1 }, "students"],
  ["branches", { ...pune, latitude: 18.5 }, "longitude"],
  ["branches", { ...pune, emails: ["pune"] }, "emails"],
])("%s refuses %j", async ([kind, changes, field], { edit }) => {
  await expect(edit(kind, undefined, changes)).rejects.toMatchObject(refusal(field));
});

test("a pale brand colour is refused with a shade that is accepted", async ({ run, edit }) => {
  const { fields } = await edit("brand", undefined, { colour: "#F4AE2B" }).catch((error) => error);
  const [, shade] = /White text cannot be read.*(#\w{6})/.exec(fields.colour[0]);
  await edit("brand", undefined, { colour: shade });
  expect((await run(getBrand)).tones).not.toBeNull();
  await edit("brand", undefined, { colour: "" });
  expect(await run(getBrand)).toEqual({ logo: null, tones: null });
});

test("one office is the main one, and an archived branch shows nowhere", async ({
  run,
  asAdmin,
  edit,
}) => {
  const offices = async () => (await run(getCompany)).offices;
  const { id } = await edit(
    "branches",
    undefined,
    { ...pune, isMain: true },
    { status: "published" },
  );
  expect((await offices()).filter(({ isMain }) => isMain)).toMatchObject([{ city: "Pune" }]);

  await asAdmin(removeSamples);
  expect(await offices()).toMatchObject([{ id, phone: "0000000003", latitude: null }]);
  await edit("branches", id, {}, { status: "archived" });
  expect(await offices()).toEqual([]);
  expect((await run(getStats)).institutions).toBe(0);
});

test("a consent records the effective date that the terms have then", async ({ db, edit }) => {
  await edit("terms", undefined, { effectiveOn: "01/04/2027" });
  await recordConsent({ db, now: new Date() }, 1, "terms");
  const latest = db.selectFrom("consents").select("version").orderBy("id", "desc");
  expect(await latest.executeTakeFirst()).toEqual({ version: "2027-04-01" });
});
