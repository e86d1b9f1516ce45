import * as fc from "fast-check";
import { expect, it } from "vitest";
import { parseInParts } from "../../../worker/campaigns/json-stream.ts";

async function parts(text, size) {
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  const batches = [];
  return { outer: await parseInParts(chunks(), (items) => batches.push(items)), batches };
}

it("reads what JSON.parse does, however the text is spaced and cut", async () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'[]{},"\\ é') });
  const value = fc.oneof(awkward, fc.array(awkward), fc.jsonValue({ maxDepth: 3 }));
  const property = fc.asyncProperty(
    fc.array(value),
    value,
    fc.nat(2),
    fc.nat(40),
    async (history, inner, indent, size) => {
      const text = JSON.stringify({ history, campaign: { inner } }, null, indent);
      const { outer, batches } = await parts(text, size + 1);
      expect({ ...outer, history: batches.flat() }).toEqual(JSON.parse(text));
    },
  );
  await fc.assert(property);
});

it("hands over a long list a little at a time", async () => {
  const history = Array.from({ length: 20_000 }, (_, id) => ({ id, text: "a, [b]" }));
  const { batches } = await parts(JSON.stringify({ history }), 4096);
  expect(batches.flat()).toEqual(history);
  expect(Math.max(...batches.map(({ length }) => length))).toBeLessThan(3000);
});

it.each(['{"history":[1,2', '{"history":[1}}', '{"history":[1 2]}', "", "[".repeat(100)])(
  "refuses %j",
  (text) => expect(parts(text, 5)).rejects.toMatchObject({ status: 400 }),
);
