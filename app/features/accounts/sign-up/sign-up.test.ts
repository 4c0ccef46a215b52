import { expect } from "vitest";
import { createPerson, readProfile } from "~/features/people/people.server";
import { refusalOf, test } from "../../../../tests/support/accounts";
import {
  childDob,
  newPassword,
  registration,
  studies,
  teaching,
} from "../../../../tests/support/registrations";
import { savePreferences } from "../my-settings.server";
import { securitySettings } from "../security-settings.server";
import { getMyLogin } from "../sessions/get-my-login.server";
import { signUp, signUpStudent, signUpTeacher } from "./sign-up.server";
import { applyToTeach, becomeStudent } from "./take-up-role.server";

const asha = { as: "asha@example.com" };
const consentsIn = (db) =>
  db.selectFrom("consents").select(["kind", "given", "version"]).orderBy("id").execute();

test("details are stored alike however they were typed", async ({ run, db, actorFor }) => {
  const typed = {
    email: " Asha@Example.COM ",
    phone: "+91 98765-43210",
    dob: "27 March 2000",
    state: "m.p.",
    pincode: "४५२ ०१०",
    gender: "Female",
  };
  const { token } = await run(signUp, registration(typed), { locale: "hi" });
  const { password, designation, terms, ...clean } = registration();
  expect(await readProfile(db, (await actorFor(token)).personId)).toMatchObject({
    ...clean,
    locale: "hi",
  });
  expect(await consentsIn(db)).toEqual([{ kind: "terms", given: true, version: "2027-01-02" }]);
});

test("without a mail server the account works, and its mail waits", async ({
  run,
  db,
  actorFor,
}) => {
  const { token } = await run(signUp, registration());
  expect((await actorFor(token)).roles).toEqual(["user"]);
  expect(await db.selectFrom("outbox").select(["recipient", "status"]).execute()).toEqual([
    { recipient: "asha@example.com", status: "waiting" },
  ]);
});

test("an empty form names every missing field", async ({ run }) => {
  expect((await refusalOf(run(signUp, {}))).fields).toEqual({
    name: ["Name is required"],
    email: ["Email is required"],
    phone: ["Phone number is required"],
    whatsapp: ["WhatsApp number is required"],
    dob: ["Date of birth is required"],
    gender: ["Gender is required"],
    address: ["Address is required"],
    city: ["City is required"],
    state: ["State is required"],
    pincode: ["Pincode is required"],
    password: ["Password is required"],
    designation: ["Designation is required"],
    terms: ["You must accept the terms and conditions"],
  });
});

test("each form words its own rules", async ({ run }) => {
  const cases = [
    [signUp, "name", "Al", "Name must be at least 3 characters"],
    [signUp, "email", "asha@", "Invalid email address"],
    [signUp, "email", "asha@phone.invalid", "Invalid email address"],
    [signUp, "phone", "12345", "Phone number must be exactly 10 digits"],
    [signUp, "whatsapp", "12345", "WhatsApp number must be exactly 10 digits"],
    [signUp, "dob", "2099-01-01", "Date of birth cannot be later than today"],
    [signUp, "dob", "2999-01-01", "Date of birth cannot be later than today"],
    [signUp, "dob", "1/1/99", expect.stringContaining("four-digit year")],
    [signUp, "gender", "robot", "Invalid gender"],
    [signUp, "address", "Indore", "Address must be at least 10 characters"],
    [signUp, "pincode", "4520", "Pincode must be exactly 6 digits"],
    [signUp, "password", "short", "Password must be at least 8 characters"],
    [signUp, "password", "iloveyou", expect.stringContaining("most common")],
    [signUp, "designation", "admin", "Choose one of: teacher, student, intern, user"],
    [signUpStudent, "name", "Asha", "Full name must be at least 5 characters long"],
    [signUpStudent, "password", "short", "Password must be at least 8 characters long"],
    [signUpStudent, "endingDate", "", "Ending date is required"],
    [signUpTeacher, "name", "A", "Name must be at least 2 characters long"],
    [signUpTeacher, "address", "MG", "Address must be at least 5 characters long"],
    [signUpTeacher, "experience", "-1", "Experience cannot be negative"],
    [signUpTeacher, "graduationYear", "1899", "Enter a valid year"],
    [signUpTeacher, "graduationYear", 2999, "Graduation year cannot be in the future"],
  ];
  for (const [operation, field, value, message] of cases) {
    const form = registration({ ...studies, ...teaching, [field]: value });
    expect((await refusalOf(run(operation, form))).fields).toEqual({ [field]: [message] });
  }
});

test("a password outside the commonest 3,000 is the person's own choice", async ({ run }) => {
  expect(await run(signUp, registration({ password: "test1234" }))).toHaveProperty("token");
});

test.for([
  ["user", ["user"], [], "/account"],
  ["student", ["student", "user"], [], "/student"],
  ["intern", ["student", "user"], [{ role: "intern", status: "pending" }], "/student"],
  ["teacher", ["user"], [{ role: "teacher", status: "pending" }], "/teacher"],
])(
  "a new %s gets no rights that need approval",
  async ([designation, roles, requests, area], { run }) => {
    await run(signUp, registration({ designation, roles: ["owner"] }));
    const { login } = await run(getMyLogin, {}, asha);
    expect({ ...login, roles: login.roles.sort() }).toMatchObject({ roles, requests, area });
  },
);

test("racing sign-ups make one account", async ({ run, db }) => {
  const emails = ["asha@example.com", "ASHA@example.com", "Asha@Example.com ", "asha@EXAMPLE.com"];
  const outcomes = await Promise.allSettled(
    emails.map((email) => run(signUp, registration({ email }))),
  );
  expect(outcomes.flatMap(({ reason }) => reason?.fields.email ?? [])).toEqual(
    Array(3).fill("This email is already registered. Please use a different email."),
  );
  expect(
    await db.selectFrom("people").select("id").where("name", "=", "Asha Verma").execute(),
  ).toHaveLength(1);
});

test("siblings share a phone, which logs in to the first account", async ({ run, tryLogin }) => {
  await run(signUp, registration());
  await run(signUp, registration({ name: "Ravi Verma", email: "ravi@example.com" }));
  expect((await tryLogin("98765 43210", { password: newPassword })).email).toBe("asha@example.com");
});

test("typing a known person's contacts gives nothing of theirs", async ({
  run,
  context,
  actorFor,
}) => {
  const known = await createPerson(context, registration());
  const { token } = await run(signUp, registration());
  expect((await actorFor(token)).personId).not.toBe(known.id);
});

test("a child needs a guardian, and is never marketed to", async ({ run, db }) => {
  const child = registration({ dob: childDob, marketing: true });
  const { fields } = await refusalOf(run(signUp, { ...child, city: "" }));
  expect(Object.keys(fields)).toEqual(["city", "guardianName", "guardianPhone", "guardianConsent"]);

  await run(signUp, {
    ...child,
    guardianName: "Sunita Verma",
    guardianPhone: "9876500000",
    guardianConsent: "on",
  });
  await run(savePreferences, { locale: "en", marketing: true }, asha);
  expect((await consentsIn(db)).map(({ kind }) => kind)).toEqual(["guardian", "terms"]);
});

test("marketing consent is given and withdrawn apart from the terms", async ({ run, db }) => {
  await run(signUp, registration({ marketing: "on" }));
  await run(savePreferences, { locale: "en" }, asha);
  await run(savePreferences, { locale: "hi" }, asha);
  expect((await consentsIn(db)).map(({ kind, given }) => `${kind} ${given}`)).toEqual([
    "terms true",
    "marketing true",
    "marketing false",
  ]);
});

test("the Gmail rule holds at sign-up and locks nobody out", async ({ run, db, tryLogin }) => {
  await securitySettings.update(db, { gmailOnly: true });
  expect((await refusalOf(run(signUp, registration()))).fields).toEqual({
    email: ["Only Gmail addresses are allowed"],
  });
  expect(await run(signUp, registration({ email: "Asha@Gmail.com" }))).toHaveProperty("token");
  expect(await tryLogin("user@example.com")).toHaveProperty("token");
});

test("the other forms add to one profile, and a declined teacher may ask again", async ({
  run,
  db,
  actorFor,
}) => {
  const { token } = await run(signUp, registration());
  await run(becomeStudent, registration({ ...studies, email: "other@example.com" }), asha);
  await run(applyToTeach, registration(teaching), asha);
  await db.updateTable("roleRequests").set({ status: "declined" }).execute();
  await run(applyToTeach, registration(teaching), asha);

  const { personId, roles } = await actorFor(token);
  expect(roles.sort()).toEqual(["student", "user"]);
  expect(await readProfile(db, personId)).toMatchObject({
    ...studies,
    ...teaching,
    email: "asha@example.com",
  });
  expect(await db.selectFrom("roleRequests").select("status").execute()).toEqual([
    { status: "pending" },
  ]);
});
