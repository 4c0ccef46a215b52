import { localisePath } from "~/lib/locale";
import { can, isPermission, keyRoles, rolesWith } from "~/lib/permissions";
import { loginCookie } from "~/platform/cookies";
import type { Access, Operation } from "~/platform/operation";
import { version } from "../../../package.json";
import { apiOperations, methodOf } from "../operations";
import { describeInput } from "./input-schema";

export const apiPath = "/api/v1";

const login = [{ token: [] }, { cookie: [] }];

function describeAccess(access: Access) {
  if (isPermission(access)) {
    const roles = rolesWith(access);
    const takesKeys = can({ roles: keyRoles, apiKeyId: 1 }, access);
    const security = takesKeys ? [...login, { apiKey: [] }] : login;
    return { description: `For these roles: ${roles.join(", ")}.`, security, "x-roles": roles };
  }
  if (access === "signed-in") {
    return { description: "For anyone who is logged in. Not for API keys.", security: login };
  }
  return access === "public"
    ? { description: "Open to all, and the same for all.", security: [] }
    : { description: "Open to all. The answer may depend on a login.", security: [{}, ...login] };
}

function describeRequest(operation: Operation) {
  const schema = describeInput(operation);
  const { properties = {}, required = [] } = schema;
  if (operation.kind === "query") {
    const parameters = Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    }));
    return { parameters };
  }
  const type = operation.maxBytes ? "multipart/form-data" : "application/json";
  return { requestBody: { required: required.length > 0, content: { [type]: { schema } } } };
}

function describeOperation(operation: Operation) {
  const { name, summary, access } = operation;
  return {
    operationId: name,
    summary,
    tags: [access.replace(/:.*/, "")],
    "x-access": access,
    ...describeAccess(access),
    ...describeRequest(operation),
    responses: {
      200: { $ref: "#/components/responses/Success" },
      default: { $ref: "#/components/responses/Failure" },
    },
  };
}

function jsonObject(properties: Record<string, object>) {
  const schema = { type: "object", required: Object.keys(properties), properties };
  return { "application/json": { schema } };
}

const components = {
  securitySchemes: {
    apiKey: { type: "http", scheme: "bearer", description: "A key made in the back office" },
    token: { type: "http", scheme: "bearer", description: "The token that log-in returns" },
    cookie: { type: "apiKey", in: "cookie", name: loginCookie },
  },
  responses: {
    Success: {
      description: "Done. A list has `rows`, `total`, `limit` and `offset` in its `data`.",
      headers: {
        Link: { description: "A list's first, prev and next pages", schema: { type: "string" } },
        "X-Total-Count": { description: "A list's length", schema: { type: "integer" } },
      },
      content: jsonObject({ success: { const: true }, data: {} }),
    },
    Failure: {
      description: "Refused, with nothing changed. `errors` holds messages by field name.",
      content: jsonObject({
        success: { const: false },
        code: { type: "string" },
        message: { type: "string" },
        errors: {
          type: "object",
          additionalProperties: { type: "array", items: { type: "string" } },
        },
      }),
    },
  },
};

/** The OpenAPI document, from the same schemas that check the input. */
export function describeApi(publicUrl: string) {
  const paths = apiOperations.map((operation) => [
    `/${operation.name}`,
    { [methodOf(operation).toLowerCase()]: describeOperation(operation) },
  ]);
  return {
    openapi: "3.1.0",
    info: { title: "Pathshala", version },
    servers: [
      { url: publicUrl + apiPath, description: "Content and messages in English" },
      { url: publicUrl + localisePath(apiPath, "hi"), description: "In Hindi" },
    ],
    paths: Object.fromEntries(paths),
    components,
  };
}
