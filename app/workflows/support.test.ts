import { expect } from "vitest";
import { getNotifications } from "~/features/reports/needs-you/get-notifications.server";
import { getMySupportRequest, listMySupportRequests } from "~/features/support/my-requests.server";
import { closeSupportRequest } from "~/features/support/staff-requests.server";
import { password } from "../../tests/support/logins";
import { outcomeOf, test } from "../../tests/support/staff";
import { answerSupportRequest } from "./answer-support-request.server";
import { addToSupportRequest, askForHelp } from "./ask-for-help.server";
import { erasePerson } from "./erase-person.server";
import { exportOwnData } from "./export-own-data.server";

const question = { subject: "Fee receipt", message: "Where is my receipt?" };
const student = { as: "student" };
const accountant = { as: "accountant" };
const mails = (db) =>
  db.selectFrom("outbox").select(["recipient", "subject"]).orderBy("id").execute();

test("a request waits, is answered in its language, closes and reopens", async ({ run, db }) => {
  const { id } = await run(askForHelp, question, { ...student, locale: "hi" });
  const status = async () => (await run(getMySupportRequest, { id }, student)).status;
  expect(await run(getNotifications, {}, accountant)).toMatchObject([
    { count: 1, text: "1 support request needs a reply" },
  ]);

  await run(answerSupportRequest, { id, message: "At the desk." }, accountant);
  expect(await status()).toBe("answered");
  expect(await run(getNotifications, {}, accountant)).toEqual([]);
  expect(await mails(db)).toMatchObject([
    { subject: expect.stringContaining(`Support request #${id} from`) },
    { recipient: "student@example.com", subject: expect.stringContaining("जवाब") },
  ]);

  await run(closeSupportRequest, { id }, accountant);
  expect(await status()).toBe("closed");
  await run(addToSupportRequest, { id, message: "It was not there." }, student);
  await run(addToSupportRequest, { id, message: "Hello?" }, student);
  expect(await status()).toBe("waiting");
  expect(await mails(db)).toHaveLength(3);
});

test("nobody finds or adds to another person's request", async ({ run }) => {
  const { id } = await run(askForHelp, question, student);
  const other = { as: "teacher" };
  expect((await run(listMySupportRequests, {}, other)).total).toBe(0);
  expect(await outcomeOf(run(getMySupportRequest, { id }, other))).toBe("not_found");
  expect(await outcomeOf(run(addToSupportRequest, { id, message: "Hi" }, other))).toBe("not_found");
});

test("a request is in its asker's download, and is erased with its mail", async ({ run, db }) => {
  await run(askForHelp, question, student);
  expect(JSON.stringify(await run(exportOwnData, {}, student))).toContain(question.message);
  await run(erasePerson, { password }, student);
  expect(await db.selectFrom("supportMessages").selectAll().execute()).toEqual([]);
  expect(await mails(db)).toEqual([]);
});
