import { expect, hydrated } from "./browser";
import { password } from "./logins";

export async function fillIn(scope, answers) {
  for (const [label, value] of Object.entries(answers)) await scope.getByLabel(label).fill(value);
}

export const press = (page, name) =>
  page.getByRole("main").getByRole("button", { name, exact: true }).click();

export const expectHeading = (page, name) =>
  expect(page.getByRole("heading", { level: 1 })).toHaveText(name);

/** Sends the login form, which must be open. */
export async function sendLogin(page, email, typed = password) {
  await expectHeading(page, "Login");
  await hydrated(page);
  await fillIn(page, { Email: email, Password: typed });
  await press(page, "Login");
}
