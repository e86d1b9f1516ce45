import * as fc from "fast-check";
import { expect, it } from "vitest";
import { JsonParser, jsonStream } from "../../../worker/campaigns/json-stream.ts";

function parse(text, size, filter?) {
  const [parser, bytes] = [new JsonParser(filter), new TextEncoder().encode(text)];
  for (let at = 0; at < bytes.length; at += size) parser.write(bytes.subarray(at, at + size));
  return parser.end();
}

const awkward = fc.string({ unit: fc.constantFrom(...'[]{},"\\ é🕯') });
const item = fc.oneof(awkward, fc.array(awkward), fc.jsonValue({ maxDepth: 3 }));
const list = fc.array(item, { maxLength: 40, size: "max" });
const document = fc.oneof(item, fc.record({ list, inner: fc.record({ list, item }) }));

it("reads what JSON.parse does, however the text is spaced and cut", () => {
  fc.assert(
    fc.property(document, fc.nat(2), fc.nat(40), (value, indent, size) => {
      const text = JSON.stringify(value, null, indent);
      expect(parse(text, size + 1)).toEqual(JSON.parse(text));
    }),
  );
});

it("writes what JSON.stringify does", async () => {
  await fc.assert(
    fc.asyncProperty(document, async (value) => {
      const wrapped = { absent: undefined, value };
      expect(await new Response(jsonStream(wrapped)).text()).toBe(JSON.stringify(wrapped));
    }),
  );
});

it("hands over a long list a little at a time", () => {
  const history = Array.from({ length: 20_000 }, (_, id) => ({ id, text: "a, [b]" }));
  const batches = [];
  const rest = parse(JSON.stringify({ history }), 4096, (items) => {
    batches.push(items);
    return [];
  });
  expect([rest, batches.flat()]).toEqual([{ history: [] }, history]);
  expect(Math.max(...batches.map(({ length }) => length))).toBeLessThan(3000);
});

it.each(['{"history":[1,2', '{"history":[1}}', '{"history":[1 2]}', "", "[".repeat(100)])(
  "refuses %j",
  (text) => expect(() => parse(text, 5)).toThrow(SyntaxError),
);
