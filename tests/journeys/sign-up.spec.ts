import { expectHeading, fillIn, press } from "../support/account-pages";
import { expect, expectAccessible, phone, test } from "../support/browser";
import { childDob, newPassword } from "../support/registrations";

test.use(phone);

async function fillInPerson(page, dob = "27/03/2000") {
  const form = page.getByRole("main");
  await fillIn(form, {
    "Full Name": "Asha Verma",
    "Date of birth": dob,
    "Phone Number": "98765 43210",
    "WhatsApp number": "+91 9876543210",
    City: "Indore",
    Pincode: "452010",
  });
  await form.getByLabel("Address", { exact: true }).fill("12 Vijay Nagar");
  await form.getByLabel("Female").check();
  await form.getByLabel("State").selectOption("Madhya Pradesh");
}

async function fillInLogin(page) {
  await fillIn(page, { "Email address": "asha@example.com", Password: newPassword });
  await page.getByLabel("I accept the terms").check();
}

const studies = {
  Education: "B.Com",
  "School or college": "Holkar College",
  "Ending date": "31 May 2021",
};
const teaching = {
  "Job title": "Developer",
  "Current job": "Freelance",
  Subjects: "React",
  Degree: "B.Tech",
  "Field of study": "Computing",
  University: "RGPV",
};

async function openMyArea(page, heading) {
  await page.getByRole("banner").getByRole("link", { name: "My area" }).click();
  await expectHeading(page, heading);
}

for (const [designation, heading, refused] of [
  ["User", "Dashboard", ["/student", "/teacher"]],
  ["Student", "Student area", ["/teacher"]],
  ["Intern", "Student area", ["/teacher"]],
  ["Teacher", "Waiting for approval", ["/student", "/teacher"]],
]) {
  test(`signing up as ${designation} leads to that area and no other`, async ({ page }) => {
    await page.goto("/signup");
    await fillInPerson(page);
    await fillInLogin(page);
    await page.getByRole("radio", { name: designation }).check();
    await press(page, "Sign Up");
    await expect(page.getByText("Signup successful!")).toBeVisible();
    await expect(page).toHaveURL("/");
    await openMyArea(page, heading);
    await expectAccessible(page);

    for (const path of [...refused, "/adminpannel"]) {
      expect((await page.goto(path)).status()).toBe(403);
      await expect(page.getByRole("heading", { level: 1 })).not.toHaveText(/ area$|Dashboard/);
    }
  });
}

test("a child registers as a student with a guardian", async ({ page }) => {
  await page.goto("/student");
  await expect(page.getByLabel("Guardian's name")).toBeHidden();
  await fillInPerson(page, childDob);
  await expect(page.getByLabel("Guardian's name")).toBeVisible();
  await fillIn(page, studies);
  await fillInLogin(page);
  await press(page, "Register as a student");
  await expect(page.getByRole("alert")).toContainText("Guardian's name is required");
  await expectAccessible(page);

  await fillIn(page, { "Guardian's name": "Sunita Verma", "Guardian's phone": "9876500000" });
  await page.getByLabel("I am the parent").check();
  await press(page, "Register as a student");
  await expect(page.getByText("Student signup successful!")).toBeVisible();
  await openMyArea(page, "Student area");
  await expect(page.getByRole("main")).toContainText("31/05/2021");
});

test("a waiting teacher becomes a student on the same profile", async ({ page }) => {
  await page.goto("/teacher");
  await fillInPerson(page);
  await fillIn(page, teaching);
  await fillInLogin(page);
  await press(page, "Apply to teach");
  await openMyArea(page, "Waiting for approval");
  await page.getByRole("link", { name: "Register as a student" }).click();
  await expect(page.getByLabel("Date of birth")).toHaveValue("27/03/2000");
  await expectAccessible(page);
  await fillIn(page, studies);
  await press(page, "Register as a student");
  await expectHeading(page, "Student area");
});

test("an approved teacher has the teacher area", async ({ page, logInAs }) => {
  await logInAs("teacher");
  await page.goto("/myarea");
  await expectHeading(page, "Teacher area");
  await page.goto("/hi/myarea");
  await expect(page).toHaveURL("/hi/teacher");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a refused form keeps all but the password", async ({ page }) => {
    await page.goto("/signup");
    await expect(page.getByLabel("Guardian's name")).toBeVisible();
    await fillInPerson(page);
    await fillInLogin(page);
    await press(page, "Sign Up");
    await expect(page.getByRole("alert")).toContainText("Designation is required");
    await page.getByRole("radio", { name: "User" }).check();
    await expect(page.getByLabel("Password")).toBeEmpty();
    await page.getByLabel("Password").fill(newPassword);
    await press(page, "Sign Up");
    await expect(page.getByText("Signup successful!")).toBeVisible();
  });
});
