import * as fc from "fast-check";
import { expect, it } from "vitest";
import { catalog } from "../../rules/catalog.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import { answer, roll, understand } from "../../rules/core/rule.ts";
import { rollFields } from "../../rules/dice/roller.ts";
import app from "../../worker/index.ts";
import { fuzzCases, inputsOf, mangled } from "../support/fuzz.ts";

const routes = catalog.flatMap((rule) => [
  { rule, route: rule.id, play: answer },
  ...(rule.roll ? [{ rule, route: `${rule.id}/roll`, play: roll }] : []),
]);
const numRuns = Math.ceil(fuzzCases(4000) / routes.length);

/** JSON turns NaN into null, so the numbers are checked before they are sent. */
function faultsIn(value, name = "") {
  if (typeof value === "object" && value !== null) {
    return Object.entries(value).flatMap(([key, part]) => faultsIn(part, `${name}.${key}`));
  }
  if (typeof value === "string")
    return /NaN|Infinity|undefined/.test(value) ? [`${name}: ${value}`] : [];
  if (typeof value !== "number") return [];
  const unsigned = /(hours|minutes|seconds|chance\w*)$/i.test(name);
  const tooLikely = /\.chance\w*$/.test(name) && value > 1 + 1e-9;
  return !Number.isFinite(value) || (unsigned && value < 0) || tooLikely
    ? [`${name}: ${value}`]
    : [];
}

function playHere(rule, play, given) {
  try {
    const reply = play(rule, given, () => "fresh");
    const figures = play === answer ? rule.figures?.(reply.input, reply.result) : [];
    expect(faultsIn({ ...reply, figures })).toEqual([]);
    return reply;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.fix).not.toBe("");
  }
}

function asQuery(given) {
  const texts = Object.entries(given).map(([name, value]) => [
    name,
    (typeof value === "string" ? value : JSON.stringify(value)).toWellFormed(),
  ]);
  return Object.fromEntries(texts);
}

it.each(routes)(
  "$route answers or refuses whatever it is sent",
  { timeout: 0 },
  async ({ rule, route, play }) => {
    const rolled = play === roll;
    const fields = rolled ? { ...rule.inputs, ...rollFields } : rule.inputs;
    const good = { ...understand(rule, rule.example), seed: rolled ? "fuzz" : undefined };
    const inputs = fc.oneof(
      inputsOf(fields, good),
      inputsOf(fields, good),
      mangled(good),
      mangled(rule.example),
    );
    const property = fc.asyncProperty(inputs, fc.boolean(), async (generated, byPost) => {
      const body = JSON.stringify(generated);
      const given = byPost ? JSON.parse(body) : asQuery(JSON.parse(body));
      const expected = playHere(rule, play, given);
      const response = await (byPost
        ? app.request(`/v1/${route}`, { method: "POST", body })
        : app.request(`/v1/${route}?${new URLSearchParams(given)}`));
      const reply = await response.json();
      expect([200, 422], reply.detail).toContain(response.status);
      // An unseeded roll falls differently on the worker.
      if (!rolled || given.seed) expect(reply.summary).toBe(expected?.summary);
    });
    await fc.assert(property, { numRuns });
  },
);
