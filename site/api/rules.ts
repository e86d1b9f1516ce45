import { catalog } from "../../rules/catalog.ts";
import { type Fields, isRequired } from "../../rules/core/field.ts";
import { type AnyRule, answer, roll } from "../../rules/core/rule.ts";
import { systemOf } from "../../rules/core/systems.ts";
import { rollFields } from "../../rules/dice/roller.ts";
import { describeField, fieldSchema, fieldsSchema } from "./field-schema.ts";

function problem(description: string): object {
  const schema = { $ref: "#/components/schemas/Problem" };
  return { description, content: { "application/problem+json": { schema } } };
}

function operations(rule: AnyRule, rolled: boolean): object {
  const fields: Fields = rolled ? { ...rule.inputs, ...rollFields } : rule.inputs;
  const example: Record<string, unknown> = { ...rule.example, seed: rolled ? "candle" : undefined };
  const name = `${rule.id}${rolled ? "/roll" : ""}`.replace(/(?:^|\W)(\w)/g, (_, first) =>
    first.toUpperCase(),
  );
  const shared = {
    tags: [systemOf(rule.id)],
    summary: rolled ? `${rule.title}, rolled` : rule.title,
    description: [rule.about, ...(rule.rulings ?? []).map((text) => `Our ruling: ${text}`)].join(
      "\n\n",
    ),
  };
  const responses = {
    200: {
      description: rolled ? "One play of the rule" : "The answer",
      content: {
        "application/json": {
          schema: { $ref: `#/components/schemas/${rolled ? "RolledAnswer" : "Answer"}` },
          example: rolled ? roll(rule, example) : answer(rule, rule.example),
        },
      },
    },
    422: problem("An input is bad or unknown, or the rules forbid it"),
  };
  return {
    get: {
      ...shared,
      operationId: `get${name}`,
      parameters: Object.entries(fields).map(([input, field]) => ({
        name: input,
        in: "query",
        description: describeField(field),
        required: isRequired(field),
        explode: false,
        schema: fieldSchema(field),
        example: example[input],
      })),
      responses,
    },
    post: {
      ...shared,
      operationId: `post${name}`,
      requestBody: {
        required: true,
        content: { "application/json": { schema: fieldsSchema(fields), example } },
      },
      responses: {
        ...responses,
        400: problem("The body is not JSON"),
        413: problem("The body is too large"),
      },
    },
  };
}

export const rulePaths: Record<string, object> = {
  "/v1": {
    get: {
      operationId: "listRules",
      summary: "Every rule, with an example address",
      responses: {
        200: {
          description: "The index",
          content: { "application/json": { schema: { type: "object" } } },
        },
      },
    },
  },
};
for (const rule of catalog) {
  rulePaths[`/v1/${rule.id}`] = operations(rule, false);
  if (rule.roll) rulePaths[`/v1/${rule.id}/roll`] = operations(rule, true);
}

function objectOf(properties: Record<string, object>): object {
  return { type: "object", properties, required: Object.keys(properties) };
}

const answerProperties = {
  rule: { type: "string" },
  input: { type: "object", description: "The inputs as understood, with defaults filled in" },
  result: {
    type: "object",
    description: "Times are in hours unless named otherwise; chances run from 0 to 1",
  },
  summary: { type: "string", description: "The answer in one sentence" },
  working: {
    type: "array",
    items: { type: "string" },
    description: "The steps, in plain sentences",
  },
};

export const ruleSchemas: Record<string, object> = {
  Answer: objectOf(answerProperties),
  RolledAnswer: objectOf({
    ...answerProperties,
    seed: { type: "string", description: "Send it again to replay the roll" },
    rolls: {
      type: "array",
      items: objectOf({
        sides: { type: "integer" },
        face: { type: "integer" },
        purpose: { type: "string" },
        thrown: { type: "boolean", description: "True if it came from `faces`" },
      }),
    },
  }),
  Problem: {
    type: "object",
    description: "RFC 9457 problem details",
    properties: {
      type: { type: "string" },
      title: { type: "string" },
      status: { type: "integer" },
      detail: { type: "string", description: "The field, the cause and the fix" },
      code: { type: "string" },
      field: { type: "string", description: "A path such as readers.2.pow" },
      fix: { type: "string" },
    },
    required: ["type", "title", "status", "detail"],
  },
};
