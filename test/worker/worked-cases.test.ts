import { describe, expect, it } from "vitest";
import { askBy } from "./ask.ts";
import { fromOurRulings, fromThePosts } from "./worked-cases.ts";

function near(value) {
  if (Array.isArray(value)) return value.map(near);
  return typeof value === "number" ? expect.closeTo(value, 9) : value;
}

describe.each(["GET", "POST"])("by %s", (method) => {
  it.each([...fromThePosts, ...fromOurRulings])("%s %j", async (route, input, expected) => {
    const response = await askBy[method](route, input);
    const reply = await response.json();
    expect(response.status, reply.detail).toBe(typeof expected === "number" ? expected : 200);
    for (const [name, value] of Object.entries(expected)) {
      expect(reply.result[name], name).toEqual(near(value));
    }
  });
});
