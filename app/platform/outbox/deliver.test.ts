import { expect, vi } from "vitest";
import { listOutbox } from "~/features/outbox/list-outbox.server";
import { retryOutboxJob } from "~/features/outbox/retry-outbox-job.server";
import { startMailServer } from "../../../tests/support/mail-server";
import { test } from "../../../tests/support/operations";
import { queueMail } from "../mail/queue-mail";
import { mailHandlers } from "../mail/send-mail";
import { deliverDue } from "./deliver";

const mail = {
  to: "a@example.com",
  sender: "पाठशाला",
  locale: "hi",
  subject: "नमस्ते",
  paragraphs: ["secret-link"],
};
const queue = (app, changes = {}) =>
  queueMail({ ...app, now: new Date() }, { ...mail, ...changes });
const jobs = (db) => db.selectFrom("outbox").selectAll().execute();
const daysOn = (days) => ({ clock: () => new Date(Date.now() + days * 86_400_000) });

test("without a mail server, mail waits where staff can see it but not read it", async ({
  app,
  db,
  run,
}) => {
  await queue(app);
  await deliverDue(app, await mailHandlers(app.config));
  const outbox = await run(listOutbox, {}, { as: "admin" });
  expect(outbox).toMatchObject({
    hasMailServer: false,
    rows: [{ subject: "नमस्ते", status: "waiting", attempts: 0 }],
  });
  expect(JSON.stringify([outbox, await jobs(db)])).not.toContain("secret-link");
});

test("mail reaches a real server, and text in it cannot become a header", async ({ app, db }) => {
  const server = await startMailServer();
  await queue(app, { subject: "नमस्ते\r\nBcc: spy@example.com" });
  await deliverDue(app, await mailHandlers({ ...app.config, smtpUrl: server.url }));
  await server.close();

  expect(server.mails).toMatchObject([
    { subject: "नमस्ते Bcc: spy@example.com", from: { value: [{ name: "पाठशाला" }] } },
  ]);
  expect(server.mails[0].bcc).toBeUndefined();
  expect(await jobs(db)).toMatchObject([{ status: "sent", sealedPayload: null }]);
});

test("workers side by side send each mail once", async ({ app }) => {
  for (const subject of "abcde") await queue(app, { subject });
  const send = vi.fn();
  await Promise.all([1, 2, 3].map(() => deliverDue(app, { mail: send })));
  expect(send.mock.calls.map(([{ subject }]) => subject).sort()).toEqual([..."abcde"]);
});

test("a failing mail is retried later, then given up, and staff can send it after all", async ({
  app,
  db,
  run,
}) => {
  await queue(app);
  const failing = { mail: () => Promise.reject(new Error("Mailbox full")) };
  await deliverDue(app, failing);
  await deliverDue(app, failing);
  expect(await jobs(db)).toMatchObject([
    { status: "waiting", attempts: 1, lastError: "Mailbox full" },
  ]);

  for (let round = 1; round <= 10; round++) await deliverDue(app, failing, daysOn(round * 2));
  const [job] = await jobs(db);
  expect(job).toMatchObject({ status: "failed", attempts: 9 });

  await run(retryOutboxJob, { id: job.id }, { as: "admin" });
  await deliverDue(app, { mail: vi.fn() });
  expect(await jobs(db)).toMatchObject([{ status: "sent" }]);
});
