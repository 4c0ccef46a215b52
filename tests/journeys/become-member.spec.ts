import { readFile } from "node:fs/promises";
import { expect, expectAccessible, phone, test } from "../support/browser";
import { html, pdf } from "../support/uploads";

const asPdf = (buffer) => ({ name: "pan.pdf", mimeType: "application/pdf", buffer });
const least = {
  name: "Kavita Rao",
  email: "kavita@example.com",
  phone: "9876543210",
  documentType: "pan",
};

async function fillIn(page) {
  const form = page.getByRole("main");
  await form.getByLabel("Full Name").fill("Kavita <b>Rao</b>");
  await form.getByLabel("Email address").fill("kavita@example.com");
  await form.getByLabel("Phone Number").fill("+91 98765 43210");
  await form.getByLabel("Designation").selectOption("Mentor");
  await form.getByLabel("PAN card").check();
  await form.getByLabel("Document number").fill("abcpe1234f");
  await form.getByLabel("Aadhaar number").fill("2341 2341 2346");
}
const send = (page) => page.getByRole("button", { name: "Send application" }).click();
const attach = (page, buffer) =>
  page.getByLabel("Copy of the document").setInputFiles(asPdf(buffer));

test.describe("on a phone", () => {
  test.use({ ...phone, withMail: true });

  test("a mentor applies, staff check and approve, and she is invited", async ({
    page,
    logInAs,
    mailServer,
  }) => {
    await page.goto("/becamemember");
    await fillIn(page);
    await attach(page, Buffer.alloc(20 * 1024 * 1024 + 1));
    await expect(
      page.getByText("pan.pdf: This file is too large. The limit is 20 MB."),
    ).toBeVisible();
    await attach(page, html);
    await send(page);
    await expect(page.getByRole("link", { name: "This file is not a PDF" })).toBeVisible();
    await expectAccessible(page);
    await attach(page, pdf);
    await send(page);
    await expect(page.getByText("We have your application")).toBeVisible();

    await logInAs("admin");
    await page.goto("/adminpannel/members");
    await expectAccessible(page);
    await page.getByRole("link", { name: "Kavita <b>Rao</b>" }).click();
    await expect(page.getByText("XXXX-XXXX-2346")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Show the document number" }).click();
    await expect(page.getByText("ABCPE1234F")).toBeVisible();

    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download the document" }).click();
    const download = await downloading;
    expect(download.suggestedFilename()).toBe("application-1-pan.pdf");
    expect(await readFile(await download.path())).toEqual(pdf);

    await expect(page.getByLabel("Role")).toHaveValue("teacher");
    await page.getByRole("button", { name: "Approve and invite" }).click();
    await expect(page.getByText("Given the role Teacher")).toBeVisible();
    await expectAccessible(page);
    await expect
      .poll(() => mailServer.mails.find(({ to }) => to.text === "kavita@example.com")?.text)
      .toContain("/invitation?token=");

    await logInAs("owner");
    expect((await page.request.get(download.url())).status()).toBe(404);
    await logInAs("counsellor");
    expect((await page.request.get("/adminpannel/members/1")).status()).toBe(403);
  });
});

test("declining asks first", async ({ page, request, logInAs }) => {
  await request.post("/becamemember", { multipart: least });
  await logInAs("owner");
  await page.goto("/adminpannel/members/1");
  await page.getByRole("button", { name: "Decline" }).click();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Decline" }).click();
  await expect(page.getByText("bank details have been deleted")).toBeVisible();
  await expect(page.getByRole("button", { name: "Approve" })).toHaveCount(0);
});

test("the API takes a document of 20 MB, and names the limit past it", async ({ request }) => {
  const post = (megabytes) => {
    const buffer = Buffer.concat([pdf], megabytes * 1024 * 1024);
    return request.post("/api/v1/apply-for-membership", {
      multipart: { ...least, documentFile: asPdf(buffer) },
    });
  };
  expect((await post(20)).status()).toBe(200);
  const refused = await post(21);
  expect(refused.status()).toBe(413);
  expect(await refused.text()).toContain("20 MB");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a refused form keeps what was typed, and can be sent with no document", async ({
    page,
  }) => {
    await page.goto("/becamemember");
    await fillIn(page);
    await page.getByLabel("IFSC code").fill("SBIN");
    await send(page);
    await expect(page.getByLabel("Document number")).toHaveValue("abcpe1234f");
    await page.getByLabel("IFSC code").fill("SBIN0001234");
    await send(page);
    await expect(page.getByText("We have your application")).toBeVisible();
  });
});
