// Our rules behind the stack that most Hono projects reach for.
import { createRoute, OpenAPIHono, z } from "@hono/zod-openapi";
import { cors } from "hono/cors";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { catalog } from "../../rules/catalog.ts";
import { type Field, type Fields, readField } from "../../rules/core/field.ts";
import { createRoller, rollFields } from "../../rules/dice/roller.ts";

function schemaOf(field: Field<unknown>): z.ZodType {
  const { control } = field;
  const schema: z.ZodType =
    control.kind === "number"
      ? z.coerce.number().min(control.min).max(control.max)
      : z.string().transform((text) => readField(field, text));
  if (field.default !== undefined) return schema.default(field.default);
  return field.optional ? schema.optional() : schema;
}

function routeOf(path: string, fields: Fields): ReturnType<typeof createRoute> {
  const shape = Object.entries(fields).map(([name, field]) => [name, schemaOf(field)]);
  return createRoute({
    method: "get",
    path,
    request: { query: z.strictObject(Object.fromEntries(shape)) },
    responses: { 200: { description: "The answer" } },
  });
}

const app = new OpenAPIHono();
app.use(cors(), secureHeaders(), etag());

for (const rule of catalog) {
  app.openapi(routeOf(`/v1/${rule.id}`, rule.inputs), (c) => {
    const query = c.req.valid("query" as never);
    const input = rule.settle?.(query) ?? query;
    return c.json({ rule: rule.id, input, ...rule.answer(input) }) as never;
  });
  if (!rule.roll) continue;
  app.openapi(routeOf(`/v1/${rule.id}/roll`, { ...rule.inputs, ...rollFields }), (c) => {
    const {
      seed = crypto.randomUUID(),
      faces,
      ...query
    } = c.req.valid("query" as never) as {
      seed?: string;
      faces?: number[];
    };
    const input = rule.settle?.(query) ?? query;
    const roller = createRoller(seed, faces);
    const outcome = rule.roll?.(input, roller);
    return c.json({ rule: rule.id, input, ...outcome, seed, rolls: roller.finish() }) as never;
  });
}

export default app;
