import { expect } from "vitest";
import { getMySettings, savePreferences } from "~/features/accounts/my-settings.server";
import { sweepFiles } from "~/platform/files/lifecycle";
import { test } from "../../../tests/support/operations";
import { blankPicture, fileOf, storedNames, svg } from "../../../tests/support/uploads";
import { getOwnProfile } from "./get-own-profile.server";
import { updateOwnProfile } from "./update-own-profile.server";

const asUser = { as: "user" };
const name = "Asha Rao";
const childsDob = `01/01/${new Date().getFullYear() - 12}`;
const guardian = { guardianName: "Uma Rao", guardianPhone: "9000000001", guardianConsent: "on" };

test("a blank detail is cleared and one left out stays", async ({ run }) => {
  await run(updateOwnProfile, { name, city: "Indore", state: "mp", pincode: "452 001" }, asUser);
  await run(updateOwnProfile, { name, city: " " }, asUser);
  expect((await run(getOwnProfile, {}, asUser)).profile).toMatchObject({
    name,
    city: null,
    state: "Madhya Pradesh",
    pincode: "452001",
  });
});

test("it changes nobody else, and neither the email nor the roles", async ({ run }) => {
  const owner = await run(getOwnProfile, {}, { as: "owner" });
  for (const personId of [1, 8]) {
    await run(updateOwnProfile, { name, personId, id: personId, email: "x@example.com" }, asUser);
  }
  expect(await run(getOwnProfile, {}, { as: "owner" })).toEqual(owner);
  expect((await run(getOwnProfile, {}, asUser)).profile.email).toBe("user@example.com");
  await expect(run(updateOwnProfile, { name })).rejects.toMatchObject({ status: 401 });
});

test("student and teacher parts show to those who have the role or the details", async ({
  run,
}) => {
  const partsOf = async (as) => {
    const { studies, teaches } = await run(getOwnProfile, {}, { as });
    return [studies, teaches];
  };
  expect(await partsOf("user")).toEqual([false, false]);
  expect(await partsOf("student")).toEqual([true, false]);
  expect(await partsOf("teacher")).toEqual([false, true]);
  await run(updateOwnProfile, { name, subjects: "Python" }, asUser);
  expect(await partsOf("user")).toEqual([false, true]);
});

test("someone under 18 needs a guardian, and cannot drop them with the date", async ({
  run,
  db,
}) => {
  const child = { name, dob: childsDob };
  const refusal = await run(updateOwnProfile, child, asUser).catch((error) => error);
  expect(Object.keys(refusal.fields)).toEqual(Object.keys(guardian));

  const consents = () =>
    db.selectFrom("consents").selectAll().where("kind", "=", "guardian").execute();
  await run(updateOwnProfile, { ...child, ...guardian }, asUser);
  await run(updateOwnProfile, { ...child, ...guardian, city: "Indore" }, asUser);
  expect(await consents()).toHaveLength(1);
  await run(updateOwnProfile, { ...child, ...guardian, guardianName: "Ravi Rao" }, asUser);
  expect(await consents()).toHaveLength(2);

  await expect(
    run(updateOwnProfile, { name, dob: "", guardianName: "" }, asUser),
  ).rejects.toMatchObject({
    fields: { dob: ["Date of birth is required"] },
  });
});

test("marketing ends for someone who turns out to be a child", async ({ run }) => {
  await run(savePreferences, { locale: "en", marketing: true }, asUser);
  expect((await run(getMySettings, {}, asUser)).marketing).toBe(true);
  await run(updateOwnProfile, { name, dob: childsDob, ...guardian }, asUser);
  expect((await run(getMySettings, {}, asUser)).marketing).toBe(false);
});

test("a photo stays until it is replaced or removed, and then leaves nothing behind", async ({
  app,
  run,
}) => {
  const photo = fileOf(await blankPicture().jpeg().toBuffer());
  const save = async (input) => {
    await run(updateOwnProfile, { name, ...input }, asUser);
    await sweepFiles(app);
    const shown = (await run(getOwnProfile, {}, asUser)).photo;
    const stored = await storedNames(app.config.dataDir);
    expect(stored.map((file) => `/pictures/${file}`)).toEqual(shown ? [shown] : []);
    return shown;
  };
  const first = await save({ photo });
  await expect(save({ photo: fileOf(svg, "me.png") })).rejects.toMatchObject({ status: 422 });
  expect(await save({ photo: fileOf("", "") })).toBe(first);
  expect(await save({ photo })).not.toBe(first);
  expect(await save({ removePhoto: "on" })).toBeNull();
});
