import { expect, it } from "vitest";
import { catalog } from "../../rules/catalog.ts";
import { askBy } from "./ask.ts";

// Under /v1, an answer and a seed's dice never change: blog posts link to them. Update these
// snapshots only for a new rule, a new result or a wrong answer, and say so in the changelog.

it.each(catalog)("$id gives what it always gave", async (rule) => {
  const { input, result } = await (await askBy.POST(rule.id, rule.example)).json();
  expect(JSON.stringify({ input, result })).toMatchSnapshot("answer");
  for (const seed of rule.roll ? ["1", "candle", "死霊"] : []) {
    const reply = await (await askBy.POST(`${rule.id}/roll`, { ...rule.example, seed })).json();
    const rolls = reply.rolls.map(({ sides, face }) => `d${sides}:${face}`).join(" ");
    expect(JSON.stringify({ rolls, result: reply.result })).toMatchSnapshot(`seed ${seed}`);
  }
});
