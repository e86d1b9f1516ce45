import { deflateSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { catalog } from "../../rules/catalog.ts";
import { readAddress, writeAddress } from "../../rules/links/address.ts";
import { packInputs, unpackAddress } from "../../rules/links/packed.ts";
import { longTable } from "../support/long-table.ts";

const unpacked = (given) => unpackAddress(readAddress(writeAddress(given)));

test("a long input is packed, and the others stay as they are", async () => {
  const given = { table: longTable(), author: "Zoë" };
  const packed = await packInputs(given);
  expect(packed).toEqual({ "table.packed": expect.stringMatching(/^[\w-]+$/), author: "Zoë" });
  expect(await unpacked(packed)).toMatchObject({ given, refusal: undefined });
  expect(await packInputs({ table: "1 Fog" })).toEqual({ table: "1 Fog" });
  expect(await packInputs({ table: longTable(400) })).toBeUndefined();
});

test("a packed input that is cut short, or inflates without end, is refused by name", async () => {
  const whole = (await packInputs({ table: longTable() }))["table.packed"];
  const endless = deflateSync("x".repeat(5e6)).toString("base64url");
  for (const packed of [whole.slice(0, 4000), endless, "?"])
    expect((await unpacked({ "table.packed": packed })).refusal?.field).toBe("table");
});

test("any inputs survive an address", async () => {
  const text = fc.string({ minLength: 1, unit: "grapheme" });
  await fc.assert(
    fc.property(fc.dictionary(fc.stringMatching(/^[A-Z]\w*$/), text), (given) => {
      expect(readAddress(writeAddress(given)).given).toEqual({ ...given });
    }),
  );
});

test("options are kept apart from inputs", () => {
  const options = {
    title: "A & B",
    theme: "dark",
    accent: "00aa77",
    lock: ["a", "b"],
    height: 500,
  };
  const address = readAddress(writeAddress({ title: "1" }, options));
  expect(address).toEqual({ given: { title: "1" }, options });
});

test("no rule has an input that an address would take for something else", () => {
  for (const { inputs } of catalog) {
    const given = Object.fromEntries(Object.keys(inputs).map((name) => [name, "1"]));
    expect(readAddress(writeAddress(given)).given).toEqual(given);
  }
});

test("only an address with no inputs opens on the example", () => {
  const example = { dice: "3d6" };
  expect(readAddress("?embed.title=x&fbclid=1&utm_source=y", example).given).toEqual(example);
  expect(readAddress("?dise=d4", example).given).toEqual({ dise: "d4" });
});

test("an unknown option, or __proto__, is passed on to be refused as an input", () => {
  expect(Object.keys(readAddress("embed.titel=x&__proto__=1").given)).toEqual([
    "embed.titel",
    "__proto__",
  ]);
});

test("an input that is given twice is refused", () => {
  expect(readAddress("a=1&a=2").refusal?.field).toBe("a");
});

test("an accent is six hex digits or nothing", () => {
  expect(readAddress("embed.accent=red;x").options.accent).toBeUndefined();
});
