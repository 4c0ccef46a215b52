import { expect, test } from "../support/browser";
import { contactCall } from "../support/http";
import { emailOf, password } from "../support/logins";
import { newPassword, registration, studies, teaching } from "../support/registrations";

const { phone, whatsapp, terms, ...person } = registration();
const onWire = { ...person, phoneno: phone, whatsappno: whatsapp };
const user = { email: emailOf("user"), password, designation: "user" };

/** As a program calls: with no cookie jar. */
async function post(site, call, body, headers = {}) {
  const response = await fetch(`${site.url}/backend/api/${call}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  return {
    status: response.status,
    cookie: response.headers.get("set-cookie"),
    ...(await response.json()),
  };
}

const statusOf = async (site, path, headers) =>
  (await fetch(site.url + path, { headers, redirect: "manual" })).status;

test("the three sign-up calls give a token that logs in", async ({ site }) => {
  for (const [call, more, message, studentArea] of [
    ["signup", {}, "Signup successful!", 403],
    ["signup-student", studies, "Student signup successful!", 200],
    ["signup-teacher", teaching, "Teacher signup successful!", 403],
  ]) {
    const email = `${call}@example.com`;
    const reply = await post(site, call, { ...onWire, ...more, email });
    expect(reply).toMatchObject({ status: 200, success: true, email, message });
    expect(await statusOf(site, "/student", { authorization: `Bearer ${reply.token}` })).toBe(
      studentArea,
    );
    expect(await post(site, "login", { ...user, email, password: newPassword })).toMatchObject({
      success: true,
      token: expect.any(String),
      result: "You are logged in.",
    });
  }
});

test("refusals use the wire's names and statuses", async ({ site }) => {
  expect(await post(site, "signup", { ...onWire, phoneno: "1", whatsappno: "2" })).toMatchObject({
    status: 422,
    success: false,
    errors: { phoneno: [expect.any(String)], whatsappno: [expect.any(String)] },
  });
  expect((await post(site, "signup", { ...onWire, email: "USER@example.com" })).errors).toEqual({
    email: ["This email is already registered. Please use a different email."],
  });
  expect((await post(site, "login", {})).errors).toEqual({
    email: ["Required"],
    password: ["Required"],
    designation: ["Required"],
  });
  expect((await post(site, "login", { ...user, email: "user@" })).errors).toEqual({
    email: ["Invalid email address"],
  });

  const statuses = [];
  for (let count = 0; count < 6; count++)
    statuses.push((await post(site, "login", { ...user, password: "not the password" })).status);
  expect(statuses).toEqual([401, 401, 401, 401, 401, 429]);
});

test("a refused login gives its reason as the result", async ({ site }) => {
  expect(await post(site, "login", { ...user, password: "not the password" })).toMatchObject({
    status: 401,
    result: "Unauthorized: Invalid login credentials",
  });
});

test("a program that keeps cookies writes with its token, or is told why not", async ({ site }) => {
  const login = await post(site, "login", user);
  const jar = { cookie: login.cookie.split(";")[0] };
  const withToken = { ...jar, authorization: `Bearer ${login.token}` };
  expect(await post(site, "contact", contactCall, jar)).toMatchObject({
    status: 403,
    message: expect.stringContaining("cookies but no Origin"),
  });
  expect((await post(site, "contact", contactCall, withToken)).status).toBe(200);
  for (const headers of [
    { ...withToken, origin: "https://other.example" },
    { ...jar, authorization: "Basic eDp5" },
  ]) {
    expect((await post(site, "contact", contactCall, headers)).status).toBe(403);
  }
});

test("a visitor id is no login, and does not stand in the way of one", async ({ site }) => {
  const visitor = { authorization: "Bearer Id-abc123xyz" };
  expect(await statusOf(site, "/account/settings", visitor)).toBe(302);
  const { status, cookie } = await post(site, "login", user, visitor);
  expect(status).toBe(200);
  expect(cookie).toMatch(/^Logincookie=[^;]+; Max-Age=604800; Path=\/; HttpOnly; SameSite=Lax$/);
});

test("none of Better Auth's own routes is served", async ({ site }) => {
  expect(await statusOf(site, "/api/auth/get-session")).toBe(404);
});

test("a return address stays on this site", async ({ site }) => {
  for (const [next, expected] of [
    ["/courses?q=react", "/courses?q=react"],
    ["/hi/courses", "/courses"],
    ["https://example.com", "/"],
    ["//example.com", "/"],
    ["/\\example.com", "/"],
    ["/hi//example.com", "/"],
  ]) {
    const { headers } = await fetch(`${site.url}/login?${new URLSearchParams({ next })}`, {
      method: "POST",
      body: new URLSearchParams(user),
      redirect: "manual",
    });
    expect(headers.get("location")).toBe(expected);
  }
});

test("no cached page holds anything of those who have browsed", async ({ site }) => {
  const asha = await post(site, "signup", { ...onWire, name: "Ashalata Zutshi" });
  const owner = await post(site, "login", { ...user, email: emailOf("owner") });
  const traces = [
    "Zutshi",
    person.email,
    phone,
    "Test owner",
    emailOf("owner"),
    asha.token.split(".")[0],
  ];
  const shared = [
    "/",
    "/hi",
    "/courses",
    "/courses.data",
    "/courses/courseDetails/1",
    "/contact",
    "/feedbacks",
  ];
  const personal = [
    "/login",
    "/signup",
    "/student",
    "/student.data",
    "/teacher",
    "/account/settings",
    "/login-status",
  ];
  const get = (path, cookie) => fetch(site.url + path, { headers: { cookie }, redirect: "manual" });

  for (const { cookie } of [asha, owner]) {
    for (const path of [...shared, ...personal]) {
      const response = await get(path, cookie.split(";")[0]);
      await response.text();
      if (personal.includes(path))
        expect(response.headers.get("cache-control"), path).toBe("no-store");
    }
  }
  // Any cookie of that name is given the copies that were made for them.
  for (const path of [...shared, ...personal]) {
    const response = await get(path, "Logincookie=stale");
    const whole = JSON.stringify([...response.headers]) + (await response.text());
    expect(response.headers.get("x-cache"), path).toBe(shared.includes(path) ? "hit" : null);
    expect(
      traces.filter((trace) => whole.includes(trace)),
      path,
    ).toEqual([]);
  }
});

test.describe("behind an HTTPS proxy", () => {
  test.use({ settings: { PUBLIC_URL: "https://academy.example" } });

  test("the cookie keeps its name and is Secure", async ({ site }) => {
    const { cookie } = await post(site, "login", user);
    expect(cookie).toMatch(/^Logincookie=.*; Secure/);
    expect(await statusOf(site, "/account/settings", { cookie: cookie.split(";")[0] })).toBe(200);
  });
});
