import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { type Field, type Fields, isRequired } from "../../rules/core/field.ts";

export function describeField(field: Field<unknown>): string {
  return [`${field.label}: ${field.expects}.`, field.help].filter(Boolean).join(" ");
}

/** A field's value, as the API echoes it. */
function valueSchema({ control, schema }: Field<unknown>): JsonSchema {
  if (control.kind === "group") return fieldsSchema(control.fields);
  if (control.kind === "list") {
    return { type: "array", maxItems: control.max, items: fieldSchema(control.item) };
  }
  // A check that JSON Schema cannot express is left to the description.
  const { $schema, ...converted } = toJsonSchema(schema, {
    errorMode: "ignore",
    target: "draft-2020-12",
  });
  return converted;
}

/** A field as JSON Schema: its value, or the text that a person would type for it. */
export function fieldSchema(field: Field<unknown>): JsonSchema {
  const value = valueSchema(field);
  return {
    description: describeField(field),
    ...(value.type === "string" ? value : { anyOf: [value, { type: "string" }] }),
    default: field.default as JsonSchema["default"],
  };
}

export function fieldsSchema(fields: Fields): JsonSchema {
  const entries = Object.entries(fields);
  return {
    type: "object",
    properties: Object.fromEntries(entries.map(([name, field]) => [name, fieldSchema(field)])),
    required: entries.filter(([, field]) => isRequired(field)).map(([name]) => name),
    additionalProperties: false,
  };
}
