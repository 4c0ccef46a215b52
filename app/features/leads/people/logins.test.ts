import { expect } from "vitest";
import { readProfile } from "~/features/people/people.server";
import { asCounsellor, asha, asOwner, ravi, test, visitor } from "../../../../tests/support/leads";
import { addLeadNote } from "../follow-ups/add-note.server";
import { listLeads } from "../list-leads.server";
import { editLead } from "./edit-lead.server";
import { tieLeadToLogin } from "./lead-person.server";
import { mergeLeads } from "./merge-leads.server";
import { leadData } from "./personal-data.server";

test("only a lead's own email, once confirmed, ties it to a login", async ({
  db,
  context,
  enquire,
  read,
  addLogin,
}) => {
  const id = await enquire(asha);
  await enquire(ravi);
  await tieLeadToLogin(context, (await addLogin("Ravi", "user")).personId);
  const { userId, personId } = await addLogin("Asha", "user");
  const confirm = (emailVerified) =>
    db.updateTable("users").set({ emailVerified }).where("id", "=", userId).execute();
  await confirm(false);
  await tieLeadToLogin(context, personId);
  expect((await read(id)).hasLogin).toBe(false);

  await confirm(true);
  await tieLeadToLogin(context, personId);
  expect(await db.selectFrom("leads").select("personId").execute()).toEqual([{ personId }]);
  expect((await read(id)).events).toHaveLength(2);
});

for (const kept of ["the login's", "the other"]) {
  test(`merging into ${kept} lead leaves the login's person as it was`, async ({
    run,
    db,
    context,
    enquire,
    addLogin,
  }) => {
    const login = await addLogin("Asha", "student");
    const ids = [await enquire(asha, login), await enquire(visitor(1))];
    const [id, otherId] = kept === "the other" ? ids.reverse() : ids;
    await run(addLeadNote, { id, note: "For staff" }, asOwner);
    const profile = await readProfile(db, login.personId);

    await expect(run(mergeLeads, { id, otherId }, asCounsellor)).rejects.toMatchObject({
      status: 403,
    });
    await run(mergeLeads, { id, otherId }, asOwner);
    await run(editLead, { id, ...visitor(2), source: "Other" }, asCounsellor);
    expect(await db.selectFrom("leads").select("personId").execute()).toEqual([
      { personId: login.personId },
    ]);
    expect(await readProfile(db, login.personId)).toEqual(profile);

    const download = await leadData.export(context, login);
    expect(download.enquiries).toMatchObject([asha]);
    expect(JSON.stringify(download)).not.toMatch(/visitor|For staff/i);
  });
}

test("two logins are never merged", async ({ run, enquire, addLogin }) => {
  const id = await enquire(asha, await addLogin("Asha", "user"));
  const otherId = await enquire(visitor(1), await addLogin("Visitor", "user", visitor(1).email));
  await expect(run(mergeLeads, { id, otherId }, asOwner)).rejects.toMatchObject({ status: 409 });
});

for (const [erased, sibling] of [
  [asha, ravi],
  [ravi, asha],
]) {
  test(`erasing ${erased.name} leaves no trace, and the sibling's lead whole`, async ({
    run,
    db,
    context,
    enquire,
    addLogin,
  }) => {
    await enquire(asha);
    await enquire(ravi);
    await leadData.erase(context, await addLogin(erased.name, "user", erased.email));

    expect((await run(listLeads, {}, asOwner)).rows).toMatchObject([sibling]);
    expect(await db.selectFrom("enquiries").selectAll().execute()).toMatchObject([sibling]);
    for (const table of [...leadData.tables, "outbox"]) {
      const held = JSON.stringify(await db.selectFrom(table).selectAll().execute()).toLowerCase();
      expect(held).not.toContain(erased.email);
      expect(held).not.toContain(erased.name.toLowerCase());
    }
  });
}

test("a sibling who logs in with the family's email neither gets nor erases the other's lead", async ({
  context,
  enquire,
  read,
  addLogin,
}) => {
  const id = await enquire(asha);
  const brother = await addLogin(ravi.name, "user", asha.email);
  expect(await leadData.export(context, brother)).toEqual({ lead: null, enquiries: [] });
  await leadData.erase(context, brother);
  expect(await read(id)).toMatchObject({ hasLogin: false, enquiries: [asha] });
});
