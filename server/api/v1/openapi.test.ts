import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { z } from "zod";
import { honeypotField } from "~/features/leads/enquiry-options";
import * as field from "~/lib/fields";
import { operations } from "../operations";
import { describeInput } from "./input-schema";
import { describeApi } from "./openapi";

const document = JSON.parse(JSON.stringify(describeApi("https://example.com")));

test("the document is valid OpenAPI", async () => {
  expect(await new Validator().validate(document)).toEqual({ valid: true });
});

test("no two operations share a name, and each name fits in an address", () => {
  const names = operations.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  expect(names.filter((name) => !/^[a-z]+(-[a-z]+)*$/.test(name))).toEqual([]);
});

test("it has the operations of features and workflows with their access, but no internal one", () => {
  const { paths } = document;
  expect(paths["/get-course"].get).toMatchObject({
    security: [],
    parameters: [{ name: "id", in: "query", required: true, schema: { type: "integer" } }],
  });
  expect(paths["/send-enquiry"].post.requestBody.content["application/json"].schema).toMatchObject({
    required: ["name", "phone", "email"],
  });
  expect(JSON.stringify(paths["/send-enquiry"])).not.toContain(`"${honeypotField}"`);
  expect(paths["/list-outbox"].get["x-roles"]).toEqual(["admin", "owner"]);
  expect(paths).not.toHaveProperty("/make-owner");
});

test("types, limits, defaults and what is required show through the fields' preprocessors", () => {
  const input = z.object({
    name: field.text({ max: 60 }),
    email: field.email(),
    phone: field.phone(),
    password: field.password(),
    size: field.choice(["small", "large"]),
    title: field.translated(),
    scan: z.file(),
    note: field.optional(field.text()),
    courseId: field.optional(field.id()).catch(undefined),
    page: field.wholeNumber({ min: 1, max: 9 }).default(1),
    agreed: field.checkbox(),
    ids: field.listOf(field.id(), 5),
  });
  expect(describeInput({ input })).toMatchObject({
    required: ["name", "email", "phone", "password", "size", "title", "scan"],
    properties: {
      name: { type: "string", maxLength: 60 },
      email: { type: "string", format: "email" },
      phone: { type: "string" },
      password: { type: "string", minLength: 8 },
      size: { enum: ["small", "large"] },
      title: { type: "object", required: ["en"], properties: { hi: { type: "string" } } },
      scan: { type: "string", format: "binary" },
      note: { type: "string" },
      courseId: { type: "integer" },
      page: { type: "integer", minimum: 1, maximum: 9, default: 1 },
      agreed: { type: "boolean", default: false },
      ids: { type: "array", items: { type: "integer" }, maxItems: 5, default: [] },
    },
  });
});
