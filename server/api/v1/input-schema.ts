import { z } from "zod";
import type { Operation } from "~/platform/operation";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const leftOut = (schema: z.core.$ZodType) => z.safeParse(schema, undefined);

/** An operation's input as JSON Schema. */
export function describeInput({ input }: Pick<Operation, "input">): JsonSchema {
  const { $schema, ...described } = z.toJSONSchema(input, {
    io: "input",
    unrepresentable: "any",
    // Zod cannot see through the fields' preprocessors, so each is asked what it makes of nothing.
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodDefault) jsonSchema.default = leftOut(zodSchema).data;
      if (zodSchema instanceof z.ZodObject) {
        const { shape } = zodSchema;
        jsonSchema.required = Object.keys(shape).filter((name) => !leftOut(shape[name]).success);
      }
    },
  });
  // A field of no type is a form's trap for spam, which a real caller must not be led to fill in.
  const typed = Object.entries(described.properties ?? {}).filter(
    ([, schema]) => Object.keys(schema).length > 0,
  );
  return { ...described, properties: Object.fromEntries(typed) };
}
