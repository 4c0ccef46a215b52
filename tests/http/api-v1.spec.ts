import { expect, readOnlyTest, test } from "../support/browser";
import { send } from "../support/http";
import { emailOf, password } from "../support/logins";
import { pdf } from "../support/uploads";

async function bearerOf(site, role) {
  const body = JSON.stringify({ email: emailOf(role), password, designation: "user" });
  const { text } = await send(`${site.url}/api/v1/log-in`, { body });
  return { authorization: `Bearer ${JSON.parse(text).data.token}` };
}

const nextOf = (response) => /<([^>]+)>; rel="next"/.exec(response.headers().link)?.[1];

readOnlyTest("each language is cached apart, and nothing private is", async ({ request, site }) => {
  const twice = async (path, headers) => {
    await request.get(path, { headers });
    return request.get(path, { headers });
  };
  const english = await twice("/api/v1/get-course?id=1");
  const hindi = await twice("/hi/api/v1/get-course?id=1");
  expect([english, hindi].map((answer) => answer.headers()["x-cache"])).toEqual(["hit", "hit"]);
  expect((await english.json()).data.description).not.toMatch(/\p{Script=Devanagari}/u);
  expect((await hindi.json()).data.description).toMatch(/\p{Script=Devanagari}/u);

  const owner = await bearerOf(site, "owner");
  for (const name of ["get-my-login", "list-users"]) {
    expect((await twice(`/api/v1/${name}`, owner)).headers()["cache-control"]).toBe("no-store");
    expect(await (await request.get(`/api/v1/${name}`)).text()).not.toContain("Test owner");
  }
});

readOnlyTest("every refusal has one shape, a code and a cause", async ({ site }) => {
  const student = await bearerOf(site, "student");
  const refusals = [
    ["get-course?id=x", {}, 422, "invalid"],
    ["get-course?id=999", {}, 404, "not_found"],
    ["no-such-call", {}, 404, "not_found"],
    ["make-owner", { body: "{}" }, 404, "not_found"],
    ["get-course", { body: "{}" }, 405, "wrong_method"],
    ["log-out", {}, 405, "wrong_method"],
    ["list-users", {}, 401, "unauthenticated"],
    ["list-users", { headers: student }, 403, "forbidden"],
    ["send-enquiry", { body: "{" }, 400, "malformed"],
    ["send-enquiry", { body: "x".repeat(1024 * 1024 + 1) }, 413, "too_large"],
    [
      "send-enquiry",
      { body: "{}", headers: { origin: "https://example.com" } },
      403,
      "foreign_origin",
    ],
  ];
  for (const [path, options, status, code] of refusals) {
    const answer = await send(`${site.url}/api/v1/${path}`, options);
    expect([answer.status, JSON.parse(answer.text)], path).toEqual([
      status,
      { success: false, code, message: expect.any(String), errors: expect.any(Object) },
    ]);
  }
});

test("following Link reads a whole list, whichever way it is paged", async ({ request, site }) => {
  const headers = await bearerOf(site, "counsellor");
  for (let n = 10; n < 40; n++) {
    const data = { name: `Student ${n}`, phone: `90000000${n}` };
    await request.post("/api/v1/create-student", { headers, data });
  }
  for (const start of ["list-students", "list-student-profiles?limit=12"]) {
    const ids = [];
    for (let url = `/api/v1/${start}`; url; ) {
      const response = await request.get(url, { headers });
      ids.push(...(await response.json()).data.rows.map(({ id }) => id));
      expect(response.headers()["x-total-count"]).toBe("31");
      url = nextOf(response);
    }
    expect([ids.length, new Set(ids).size], start).toEqual([31, 31]);
  }
});

test("a command takes a file larger than an ordinary body, and opening it is logged", async ({
  request,
  site,
}) => {
  const buffer = Buffer.concat([pdf, Buffer.alloc(2 * 1024 * 1024, " ")]);
  const applicant = { name: "Asha Verma", email: "asha@example.com", phone: "9876543210" };
  const documentFile = { name: "pan.pdf", mimeType: "application/pdf", buffer };
  const multipart = { ...applicant, documentType: "pan", documentFile };
  expect((await request.post("/api/v1/apply-for-membership", { multipart })).status()).toBe(200);

  const headers = await bearerOf(site, "admin");
  const opened = await request.post("/api/v1/open-member-document", { headers, data: { id: 1 } });
  const file = await request.get((await opened.json()).data.url, { headers });
  expect((await file.body()).equals(buffer)).toBe(true);
  const log = await (await request.get("/api/v1/list-audit-log", { headers })).json();
  expect(log.data.rows).toMatchObject([{ operation: "open-member-document", details: { id: 1 } }]);
});

readOnlyTest(
  "getusers and getstudents give staff these fields and no others",
  async ({ request, site }) => {
    const person = "id name email phoneno whatsappno dob gender address city state pincode";
    const calls = {
      getusers: {
        fields: `${person} designation`,
        allowed: "admin",
        refused: "counsellor",
        count: 8,
      },
      getstudents: {
        fields: `${person} education schoolName endingDate`,
        allowed: "accountant",
        refused: "teacher",
        count: 1,
      },
    };
    for (const [call, { fields, allowed, refused, count }] of Object.entries(calls)) {
      const get = async (role) =>
        request.get(`/backend/api/${call}`, { headers: role && (await bearerOf(site, role)) });
      const rows = await (await get(allowed)).json();
      expect(rows.map((row) => Object.keys(row).join(" "))).toEqual(Array(count).fill(fields));
      expect([(await get()).status(), (await get(refused)).status()]).toEqual([401, 403]);
    }
  },
);
