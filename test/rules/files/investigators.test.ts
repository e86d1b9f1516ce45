import { expect, test } from "vitest";
import { readFile } from "../../../rules/files/read.ts";
import { dholesHouse, foundry, foundrySkill } from "./exports.ts";

const read = (file) => readFile(JSON.stringify(file), ["characters"]);
const investigatorIn = async (file) => (await read(file)).characters[0].investigator;

test("The Dhole's House gives the scores and the languages, and no portrait", async () => {
  const found = await read(dholesHouse());
  expect(found.characters).toMatchObject([{ name: "Mabel Quill", age: 34 }]);
  expect(found.characters[0].investigator).toMatchObject({
    edition: 7,
    int: 70,
    pow: 80,
    edu: 65,
    sanity: 74,
    mythos: 6,
  });
  expect(found.characters[0].investigator.languages).toEqual([
    { name: "Latin", skill: 25 },
    { name: "English" },
  ]);
  expect(JSON.stringify([found, await read(foundry())])).not.toContain("PORTRAIT");
});

test("a list of one skill may be a bare object", async () => {
  const file = dholesHouse();
  file.Investigator.Skills.Skill = file.Investigator.Skills.Skill[0];
  expect((await investigatorIn(file)).mythos).toBe(6);
});

test.each([
  [
    "8.x adds up the adjustments",
    { base: "99", adjustments: { base: 1, personal: 10, experience: null, archetype: "4" } },
    15,
  ],
  ["a stored total wins", { value: 33, base: 1, adjustments: { personal: 10 } }, 33],
  ["-1 is no total", { value: -1, base: "5", adjustments: { occupation: 20 } }, 25],
  [
    "a characteristic is looked up",
    { value: null, base: "@EDU", adjustments: { personal: 2 } },
    92,
  ],
  ["a formula is never run", { base: "1/2*@DEX", adjustments: { personal: 7 } }, 7],
])("Foundry: %s", async (_, system, skill) => {
  const { languages } = await investigatorIn(foundry([foundrySkill("Language (Latin)", system)]));
  expect(languages).toEqual([{ name: "Latin", skill }]);
});

test("Foundry's skills are found in any translation, and placeholders are passed over", async () => {
  const items = [
    foundrySkill("Tuntematon", { value: 60 }, "i.skill.cthulhu-mythos"),
    foundrySkill("x", {
      specialization: "Sprache",
      skillName: "Latein",
      value: 30,
      properties: { requiresname: true },
    }),
    foundrySkill("x", { skillName: "Deutsch", base: "@EDU" }, "i.skill.language-own"),
    foundrySkill("Language (Any)", { value: 1 }),
    foundrySkill("Science (Latin)", { value: 80 }),
  ];
  const found = await read(foundry(items));
  expect(found.characters[0].investigator).toMatchObject({ mythos: 60, sanity: 39 });
  expect(found.characters[0].investigator.languages).toEqual([
    { name: "Latein", skill: 30 },
    { name: "Deutsch" },
  ]);
  expect(found.skipped.map(({ why }) => why).join()).toMatch(/lowered to 39/);
  expect(
    (await investigatorIn(foundry([foundrySkill("クトゥルフ神話", { value: 3 })]))).mythos,
  ).toBe(3);
});

test("an old actor's missing score is not a 0, and what cannot be followed is listed", async () => {
  const { system, ...actor } = foundry([], { flags: { mythosHardened: true } });
  system.characteristics.pow = { value: null, formula: "3d6*5" };
  system.attribs.san.value = 0;
  const found = await read({
    ...actor,
    data: system,
    effects: [{ changes: [{ key: "system.skills.x" }] }],
  });
  expect(found.characters[0].investigator.sanity).toBe(0);
  expect(found.characters[0].investigator.pow).not.toBe(0);
  expect(found.skipped.map(({ what }) => what)).toEqual(
    expect.arrayContaining(["POW", "Active effects", "Mythos-hardened"]),
  );
});

test("a translated actor's languages are read or listed, and its placeholders are not languages", async () => {
  const found = await read(
    foundry([
      foundrySkill("Langues (Latin)", { value: 40 }),
      foundrySkill("ほかの言語（中国語）", { value: 20 }),
      foundrySkill("Muttersprache (Deutsch)", { value: 80 }),
      foundrySkill("Langue (Langue maternelle)", { value: 90 }),
      foundrySkill("母国語", { skillName: "母国語", value: 90 }, "i.skill.language-own"),
      foundrySkill("Kieli (Kreikka)", { value: 30 }),
    ]),
  );
  expect(found.characters[0].investigator.languages).toEqual([
    { name: "Latin", skill: 40 },
    { name: "中国語", skill: 20 },
    { name: "Deutsch" },
  ]);
  expect(found.skipped.map(({ what }) => what)).toEqual(
    expect.arrayContaining(["Their own language", 'The skill "Kieli (Kreikka)"', "Cthulhu Mythos"]),
  );
});
