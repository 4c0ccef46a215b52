import { expect } from "vitest";
import { problemsOf, test } from "../../../tests/support/imports";

const expectNoMail = async (db) =>
  expect(await db.selectFrom("outbox").selectAll().execute()).toEqual([]);

test("Facebook's export gives leads with their source, time and campaign", async ({
  imported,
  db,
}) => {
  const lines = [
    "id,created_time,ad_id,ad_name,campaign_name,form_name,is_organic,platform,full_name,phone_number,email,city",
    "l:1,2026-03-25T23:10:00-07:00,ag:2,Reel,Summer,Form,false,ig,नेहा जैन,p:+919876543210,Neha@Example.com,Indore",
  ];
  await imported(
    "leads",
    Buffer.from(`\ufeff${lines.join("\n").replaceAll(",", "\t")}`, "utf16le"),
  );
  expect(await db.selectFrom("leads").selectAll().execute()).toMatchObject([
    {
      name: "नेहा जैन",
      phone: "9876543210",
      email: "neha@example.com",
      source: "Instagram",
      createdAt: new Date("2026-03-26T06:10:00Z"),
    },
  ]);
  expect(await db.selectFrom("timelineEvents").select("note").execute()).toEqual([
    { note: "campaign_name: Summer\ncity: Indore" },
  ]);
  await expectNoMail(db);
});

test("Moodle's users file gives students without passwords, and no teachers", async ({
  imported,
  dryRun,
  db,
}) => {
  const file = `username,firstname,lastname,email,password,course1,role1
asha,Asha,Rao,asha@example.com,Secret-123,web,student
dev,Dev,Jain,dev@example.com,Secret-456,web,editingteacher`;
  expect(JSON.stringify(await dryRun("students", file))).not.toContain("Secret");
  expect(problemsOf(await imported("students", file, { skipBadRows: true }))).toEqual([
    "3, role1: Write one of these: student",
  ]);
  const accounts = await db
    .selectFrom("users")
    .innerJoin("credentials", "credentials.userId", "users.id")
    .innerJoin("userRoles", "userRoles.userId", "users.id")
    .select(["name", "password", "role", "emailVerified"])
    .where("email", "=", "asha@example.com")
    .execute();
  expect(accounts).toEqual([
    { name: "Asha Rao", password: null, role: "student", emailVerified: false },
  ]);
  await expectNoMail(db);
});

test("siblings who share a phone stay two students, and it logs in to the first alone", async ({
  imported,
  db,
}) => {
  const file =
    "Student Name,Mobile,D.O.B.\nAsha Rao,9876543210,04-Mar-04\nRavi Rao,9876543210,\nasha rao,+919876543210,";
  expect((await imported("students", file)).counts).toEqual({ new: 2, known: 1, bad: 0 });
  expect((await imported("students", file)).counts).toEqual({ new: 0, known: 3, bad: 0 });
  const family = await db
    .selectFrom("people")
    .innerJoin("users", "users.personId", "people.id")
    .select(["people.name", "dob", "phoneNumber"])
    .where("phone", "=", "9876543210")
    .orderBy("people.id")
    .execute();
  expect(family).toEqual([
    { name: "Asha Rao", dob: "2004-03-04", phoneNumber: "9876543210" },
    { name: "Ravi Rao", dob: null, phoneNumber: null },
  ]);
});

test("namesakes on one phone are told apart by their dates of birth", async ({ imported }) => {
  const file = "name,phone,dob\nZaid Ali,9876543210,21/07/2011\nZaid Ali,9876543210,23/06/2010";
  expect((await imported("students", file)).counts.new).toBe(2);
  expect((await imported("students", file)).counts.new).toBe(0);
});

test.for(["452001.0", '"4,52,001"', "4.52001E+05", "４５２００１", "\x1b[32m452001\x1b[0m"])(
  "the PIN code %j is read as its digits",
  async (pincode, { dryRun }) => {
    const { rows } = await dryRun("students", `name,email,pin\nAsha,asha@example.com,${pincode}`);
    expect(rows.rows).toMatchObject([{ summary: "Asha · asha@example.com · 452001" }]);
  },
);

test("a file gives no role to an account that exists", async ({ dryRun, db }) => {
  const { name, email } = await db
    .selectFrom("users")
    .selectAll()
    .where("email", "=", "user@example.com")
    .executeTakeFirstOrThrow();
  expect(problemsOf(await dryRun("students", `name,email\n${name},${email}`))).toEqual([
    expect.stringContaining("not a student's"),
  ]);
});

test("courses are sanitised, and drafts unless the file says otherwise", async ({
  imported,
  db,
}) => {
  const file = `Course Name,Fees (₹),Category,Duration,Status,Description
Baking,"₹1,49,999.50",Hospitality,1.5 years,,"<p onclick=""x()"">Bread</p><script>x()</script>"
Brewing,Free,hospitality,6 weeks,Published,Tea & coffee
BAKING,10,,,,`;
  expect((await imported("courses", file)).counts).toEqual({ new: 2, known: 1, bad: 0 });
  const [brewing, baking] = await db
    .selectFrom("courses")
    .selectAll()
    .orderBy("id", "desc")
    .limit(2)
    .execute();
  expect(baking).toMatchObject({
    status: "draft",
    pricePaise: 14_999_950,
    duration: { count: 18, unit: "month" },
    summary: { en: "Bread" },
    description: { en: "<p>Bread</p>" },
  });
  expect(brewing).toMatchObject({
    status: "published",
    pricePaise: 0,
    categoryId: baking.categoryId,
    description: { en: "<p>Tea &amp; coffee</p>" },
  });
  expect((await imported("courses", file)).counts.new).toBe(0);
});
