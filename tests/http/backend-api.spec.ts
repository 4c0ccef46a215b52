import { expect, readOnlyTest, test } from "../support/browser";
import { contactCall } from "../support/http";

readOnlyTest(
  "courses come as an array in rupees, paged by limit, offset and Link",
  async ({ request, site }) => {
    const response = await request.get("/backend/api/courses?limit=2&offset=2");
    const [course, ...others] = await response.json();
    expect(others).toHaveLength(1);
    expect(course).toMatchObject({
      id: 3,
      title: "Full Stack with Python",
      category: "Development",
      price: 69999,
    });
    expect(Object.keys(course)).toEqual(
      expect.arrayContaining(["language", "tutor", "short_desc", "desc", "large_img"]),
    );
    expect(response.headers().link).toContain(
      `<${site.url}/backend/api/courses?limit=2&offset=4>; rel="next"`,
    );
    expect((await request.get(course.thumbnail)).headers()["content-type"]).toBe("image/svg+xml");

    expect(await (await request.get("/backend/api/courses")).json()).toHaveLength(20);
    expect(await (await request.get("/backend/api/courses?limit=1001")).json()).toMatchObject({
      success: false,
      errors: { limit: ["Enter a whole number from 1 to 1000"] },
    });
  },
);

readOnlyTest(
  "the counters add real records to the opening figures, and say which are samples",
  async ({ request }) => {
    expect(await (await request.get("/backend/api/stats")).json()).toEqual({
      courses: 19,
      institutions: 2,
      tutors: 10,
      students: 401,
      interns: 37,
      samples: ["institutions", "tutors", "students", "interns"],
    });
  },
);

test("the contact call stores an enquiry, and names errors as it names fields", async ({
  request,
  page,
  logInAs,
}) => {
  const call = (data) => request.post("/backend/api/contact", { data });
  const refused = await call({
    ...contactCall,
    intrestedIn: "",
    query: " ",
    name: "A",
    phone: ["1"],
  });
  expect(refused.status()).toBe(422);
  expect((await refused.json()).errors).toEqual({
    name: ["Full name must be at least 2 characters long"],
    phone: ["This must be a single piece of text"],
    intrestedIn: ["Interested is required"],
    query: ["Query is required"],
  });
  expect((await call(Buffer.from("{not json"))).status()).toBe(400);

  expect(await (await call({ ...contactCall, phone: 9876543210 })).json()).toEqual({
    success: true,
    message: "Thank you for contacting us. We will get back to you soon.",
  });
  await logInAs("owner");
  await page.goto("/adminpannel/leads/1");
  await expect(page.getByRole("main")).toContainText(contactCall.query);
});
