import { expect } from "vitest";
import { getLead } from "~/features/leads/get-lead.server";
import { listLeads } from "~/features/leads/list-leads.server";
import { test } from "../../tests/support/operations";
import { sendContactEnquiry, sendEnquiry } from "./send-enquiry.server";

const asha = { name: "Asha Rao", phone: "9876543210", email: "asha@example.com" };
const answers = {
  contactMode: "WhatsApp",
  interest: "Web_Development",
  skillLevel: "Beginner",
  message: "When is the next batch?\r\nI work until six.",
  heardFrom: "Friend/Referral",
  contactTime: "Evening (3 PM - 6 PM)",
};
const asOwner = { as: "owner" };
const rowsOf = (db, table) => db.selectFrom(table).selectAll().execute();

test("the same person, however typed, is one lead with every enquiry", async ({ run }) => {
  await run(sendEnquiry, asha);
  await run(sendEnquiry, { ...asha, phone: "+91 (98765) 43-210", email: "work@example.com" });
  await run(sendContactEnquiry, {
    ...asha,
    ...answers,
    phone: "9000000000",
    email: " ASHA@example.com ",
  });

  const leads = await run(listLeads, { q: "90000 00000" }, asOwner);
  expect(leads.total).toBe(1);
  const { enquiries } = await run(getLead, { id: leads.rows[0].id }, asOwner);
  expect(enquiries.map(({ email }) => email)).toEqual([asha.email, "work@example.com", asha.email]);
  expect(enquiries[0].message).toBe("When is the next batch?\nI work until six.");
});

test("enquiries sent at the same moment make one lead", async ({ run, db }) => {
  await Promise.all(Array.from({ length: 8 }, () => run(sendEnquiry, asha)));
  expect(await rowsOf(db, "leads")).toHaveLength(1);
  expect(await rowsOf(db, "enquiries")).toHaveLength(8);
});

test("an enquiry keeps its course, page, language and campaign", async ({ run, db }) => {
  const headers = { referer: "http://localhost:3000/hi/courses?q=php&utm_source=Google&gclid=abc" };
  await run(sendEnquiry, { ...asha, itemKind: "course", itemId: "4" }, { headers, locale: "hi" });
  expect(await rowsOf(db, "enquiries")).toMatchObject([
    {
      itemId: 4,
      itemTitle: "Full Stack with Laravel",
      page: "/hi/courses?q=php",
      locale: "hi",
      campaign: { utm_source: "Google", gclid: "abc" },
    },
  ]);
  expect(await rowsOf(db, "leads")).toMatchObject([{ source: "Google" }]);
});

test("what the page adds cannot cost the visitor their enquiry", async ({ run, db }) => {
  const page = {
    page: "//elsewhere.example/",
    landing: "/?utm_source=a%00b",
    referrer: "x".repeat(5000),
  };
  await run(sendEnquiry, { ...asha, ...page, itemKind: "course", itemId: "999" });
  expect(await rowsOf(db, "enquiries")).toMatchObject([
    { itemId: null, page: null, referrer: null },
  ]);
});

test("a filled honeypot is thanked, and nothing is stored or sent", async ({ run, db }) => {
  expect((await run(sendEnquiry, { ...asha, fax: "buy now" })).message).toMatch(/^Thank you/);
  expect(await rowsOf(db, "enquiries")).toEqual([]);
  expect(await rowsOf(db, "outbox")).toEqual([]);
});

test("one address may send sixty forms a minute, and others are not held up", async ({ run }) => {
  for (let sent = 0; sent < 60; sent++) await run(sendEnquiry, { ...asha, fax: "x" });
  await expect(run(sendEnquiry, asha)).rejects.toMatchObject({ status: 429 });
  await expect(run(sendEnquiry, asha, { address: "another" })).resolves.toBeDefined();
});

test("the popup words each broken rule", async ({ run }) => {
  const errorsOf = (input) => run(sendEnquiry, input).catch(({ fields }) => fields);
  expect(await errorsOf({ name: " " })).toEqual({
    name: ["Name is required"],
    phone: ["Phone number is required"],
    email: ["Email is required"],
  });
  expect(await errorsOf({ name: "A", phone: "12345", email: "a@b" })).toEqual({
    name: ["Name must be at least 2 characters long"],
    phone: ["Phone number must be exactly 10 digits"],
    email: ["Invalid email address"],
  });
});

test("the contact form reports all that is missing at once", async ({ run }) => {
  expect(await run(sendContactEnquiry, {}).catch(({ fields }) => fields)).toEqual({
    name: ["Full name is required"],
    email: ["Email is required"],
    phone: ["Phone number is required"],
    contactMode: ["Contact mode is required"],
    interest: ["Interested is required"],
    skillLevel: ["Skill Level is required"],
    message: ["Query is required"],
    heardFrom: ["How did you hear about us? is required"],
    contactTime: ["Contact time is required"],
  });
});

test("someone who wants a website need give no skill level", async ({ run, db }) => {
  await run(sendContactEnquiry, { ...asha, ...answers, interest: "website", skillLevel: "" });
  expect(await rowsOf(db, "enquiries")).toMatchObject([{ interest: "Website", skillLevel: null }]);
});

test("only staff who work with leads can read them", async ({ run }) => {
  await run(sendEnquiry, asha);
  await expect(run(listLeads)).rejects.toMatchObject({ status: 401 });
  for (const as of ["student", "teacher", "accountant"]) {
    await expect(run(getLead, { id: 1 }, { as })).rejects.toMatchObject({ status: 403 });
  }
});
