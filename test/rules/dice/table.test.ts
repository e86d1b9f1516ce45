import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { attempt, Refusal } from "../../../rules/core/refusal.ts";
import { answer, roll } from "../../../rules/core/rule.ts";
import rule from "../../../rules/dice/table.ts";
import { readTables } from "../../../rules/dice/table-reader.ts";
import { pickRow } from "../../../rules/dice/table-roll.ts";
import { everyOutcome } from "../../support/odds.ts";
import { refusalOf } from "../../support/refusal.ts";

const read = (table) => answer(rule, { table }).result;
const brief = ({ dice, rows }) => [
  dice,
  ...rows.map(({ from, to, text }) => `${from}..${to} ${text}`),
];
const thrown = (table, faces) => roll(rule, { table, faces, seed: "x" });

describe("the same table", () => {
  const expected = ["1d6", "1..3 2d6 goblins, hungry", "4..5 Fog", "6..6 A well-read bear"];
  it.each(
    Object.entries({
      typed: "1-3 2d6 goblins, hungry\n4-5 Fog\n6 A well-read bear",
      "from a blog":
        "d6 Encounters\n\n1–3. 2d6 goblins, hungry\n\n4–5. Fog\n\n6. A well-read bear\n",
      "with other marks": "(1 - 3) 2d6 goblins, hungry\n4 to 5: Fog\n6 — A well-read bear",
      "with its faces listed": "1,2,3 - 2d6 goblins, hungry\n4, 5. Fog\n6) A well-read bear",
      "from a PDF":
        "\ufeffROAD\r\nRoll 1d6 Result\r\n1‑3\u00a02d6 gob\u00adlins,\r\nhungry\r\n4-5\r\nFog\r\n6 A well-\r\nread bear",
      "in a Markdown table":
        "## Road\n\n| d6 | Encounter |\n|:--|--:|\n| 1-3 | **2d6** goblins, *hungry* |\n| 4-5 | [Fog](https://example.org/fog) |\n| 6 | A well-read bear |",
      "in a Markdown list":
        "Road\n====\n- **1-3.** `2d6` goblins, hungry\n- 4-5: Fog\n* 6\\. A well-read bear",
      "from a spreadsheet":
        'd6\tResult\t\n1-3\t"2d6 goblins,\nhungry"\t\n4-5\tFog\t\n6\tA well-read bear\t\n\t\t\n',
      "as CSV": 'd6,Result\n1-3,"2d6 goblins, hungry"\n4-5,Fog\n6,A well-read bear\n,',
      "in two columns":
        "d6\tResult\td6\tResult\n1-3\t2d6 goblins, hungry\t6\tA well-read bear\n4-5\tFog",
      "with every cell quoted":
        '"d6","Result"\n"1-3","2d6 goblins, hungry"\n"4-5","Fog"\n"6","A well-read bear"',
      "with its ranges kept as text":
        'sep=,\n="1-3","2d6 goblins, hungry"\n="4-5",Fog\n6.0,A well-read bear',
      "as CSV with its totals last":
        'Result;d6;\n"2d6 goblins, hungry";1-3;\nFog;4-5;\nA well-read bear;6;',
      "with bare dashes": "1-3—2d6 goblins, hungry\n4-5-Fog\n6- A well-read bear",
      "in full-width figures": "１～３：2d6 goblins, hungry\n４-５　Fog\n６．A well-read bear",
      "over two pages":
        "d6 Result\n1-3 2d6 goblins, hungry\nd6 Result\n4-5 Fog\n#6 A well-read bear",
      "on one line": "1-3. 2d6 goblins, hungry 4-5. Fog 6. A well-read bear",
      "on its heading's line": "Road (d6): 1-3 2d6 goblins, hungry; 4–5 Fog, 6 A well-read bear",
      "without spaces": "1-3 2d6 goblins, hungry\n4-5Fog\n6A well-read bear",
      "with its faces in words": "1, 2 or 3 2d6 goblins, hungry\n4 and 5 Fog\n6 A well-read bear",
      "under a title that counts": "6 Things\n1-3 2d6 goblins, hungry\n4-5 Fog\n6 A well-read bear",
      "under prose with other dice":
        "Check every 1d4 hours.\n\nd6 Road\n1-3 2d6 goblins, hungry\n4-5 Fog\n6 A well-read bear",
      "highest first": "6 A well-read bear\n4-5 Fog\n1-3 2d6 goblins, hungry",
    }),
  )("%s", (_, table) => {
    expect(brief(read(table))).toEqual(expected);
    expect(read(table).chances).toEqual([1 / 2, 1 / 3, 1 / 6].map((p) => expect.closeTo(p, 12)));
  });
});

describe("the dice", () => {
  const digits = [1, 2, 3, 4, 5, 6].map((ten) => `${ten}1-${ten}6 x`).join("\n");
  it.each([
    ["01-95 a\n96-00 b", "1d100", [0.95, 0.05]],
    ["01-99 a\n00 b", "1d100", [0.99, 0.01]],
    ["00-09 a\n10-99 b", "1d100", [0.1, 0.9]],
    ["1-8 a\n9-0 b", "1d10", [0.8, 0.2]],
    ["2-6 a\n7 b\n8-12 c", "2d6", [15 / 36, 1 / 6, 15 / 36]],
    ["Reactions (2d6)\n2 or less a\n3-11 b\n12+ c", "2d6", [1 / 36, 34 / 36, 1 / 36]],
    ["d4\n1-2 a\n3-4 b\n5 c", "1d4", [0.5, 0.5, 0]],
    ["Night (d4+d6)\n2 a\n3-10 b", "1d4+1d6", [1 / 24, 23 / 24]],
    ["Luck (1d6!)\n1-5 a\n6+ b", "1d6!", [5 / 6, 1 / 6]],
    ["2d6\n6- Miss\n7-9 Mixed\n10+ Hit", "2d6", [15 / 36, 15 / 36, 6 / 36]],
    [
      "d10\n1. Fog 4. Hail 7 Ash\n2. Rain 5. Snow 8 Ice\n3. Sun 6. Wind 9-10 Mud",
      "1d10",
      [...Array(8).fill(0.1), 0.2],
    ],
    ["d3\n1 Take 4 blows\n2 Take 5 more\n3 Take 6 more", "1d3", Array(3).fill(1 / 3)],
    ["d3\n1 Lose 4 HP\n2 Lose 5 HP\n3 Lose 6 HP", "1d3", Array(3).fill(1 / 3)],
    ["1 - Fog\n2 - 10 wolves", "1d2", [0.5, 0.5]],
    ["1 - Fog\n2 - 4 - Rain", "1d4", [0.25, 0.75]],
    ["01-75% a\n76-00% b", "1d100", [0.75, 0.25]],
    ["1 Tom, a baker\n2 Jan, a smith", "1d2", [0.5, 0.5]],
    ["d2\tName\tNumber\tMood\n1\tOrcs\t3\tsad\n2\tRats\t2\tglad", "1d2", [0.5, 0.5]],
    ["d2,Loot\n1,100 gp\n2,200 gp", "1d2", [0.5, 0.5]],
    [digits, "1d66", Array(6).fill(1 / 6)],
    ["1. a\n1. b\n1. c\n1. d", "1d4", Array(4).fill(1 / 4)],
    ["2d2 moods\na\nb\nc", "2d2", [1 / 4, 1 / 2, 1 / 4]],
  ])("of %j", (table, dice, chances) => {
    expect(read(table)).toMatchObject({ dice, chances: chances.map((p) => expect.closeTo(p, 12)) });
  });

  it("of 66 plain rows give each the same chance", () => {
    const { chances } = read(Array(66).fill("x").join("\n"));
    expect(chances).toEqual(Array(66).fill(expect.closeTo(1 / 66, 12)));
  });
});

describe("unnumbered lines", () => {
  it.each([
    ["2d6 goblins\nFog\nRain", "", ["2d6 goblins", "Fog", "Rain"]],
    ["3 goblins\nFog\n12 wolves\nRain", "", ["3 goblins", "Fog", "12 wolves", "Rain"]],
    ["Pockets\n- 2 keys\n- 3 coins", "Pockets", ["2 keys", "3 coins"]],
    ["Pockets:\nA key\nA coin", "Pockets", ["A key", "A coin"]],
    ["Pockets\n\nA key\nA coin", "Pockets", ["A key", "A coin"]],
    ["6 Inns\na\nb\nc\nd\ne\nf", "6 Inns", [..."abcdef"]],
    ["d2 Pockets\nA key\nA coin", "Pockets", ["A key", "A coin"]],
    ["Goblins (2d6)\nWolves (1d4)\nFog", "", ["Goblins (2d6)", "Wolves (1d4)", "Fog"]],
    ["2 wolves\n3 goblins\nFog\nRain", "", ["2 wolves", "3 goblins", "Fog", "Rain"]],
    ["1d2 goblins\n1d4 wolves\nFog", "", ["1d2 goblins", "1d4 wolves", "Fog"]],
    ["10-foot pole\nRope", "", ["10-foot pole", "Rope"]],
    ["Fog", "", ["Fog"]],
  ])("%j", (table, name, texts) => {
    expect(read(table)).toMatchObject({ name, rows: texts.map((text) => ({ text })) });
  });
});

describe("a refusal names", () => {
  it.each([
    ["1-2 a\n5-6 b", "No row has 3–4 on 1d6."],
    ["d8\n1-3 a\n4-6 b", "No row has 7–8 on 1d8."],
    ["2 a\n3 b\n4 c\n5 d", "No row has 1 on 1d5."],
    ["1-3 a\n3-6 b", "Lines 1 and 2 overlap at 3."],
    ["1-3 a\n6-4 b", "Line 2 runs backwards"],
    ["d4\n1-2 a cliff\n30 feet high\n3-4 b", "Line 3 starts with 30"],
    ["d6 pockets\na\nb", "1d6 has 6 totals, and the table 2 rows."],
    ["1-Mar\ta\n4\tb\n5\tc", "Line 1 starts with a date"],
    ["1/3/2027\ta\n4/6/2027\tb", "Line 1 starts with a date"],
    ["1,3,5 Orcs\n2,4,6 Rats", "Line 1 lists totals"],
    ["70% a\n30% b", "percentages"],
    ["1 a\n2 b\n\nPosted by Ann", "Line 4 comes after the last row"],
    ["1-5 a\n6+ b", "which die"],
    ["1 Lose 4 HP\n2 Lose 5 HP\n3 Lose 6 HP", "second column"],
    ["# A\n1 [b]\n# B\n1 [c]\n# C\n1 [B]", '"B" leads to "C" leads to "B"'],
    ["# A\n[b]\n# B\n1 x\n3 y", 'In "B": No row has 2'],
    ["# A\nx\n# a\ny", "Two tables"],
    ["# A", "no rows"],
    [" \n", "no rows"],
    [
      Array.from({ length: 12 }, (_, n) => `# t${n}\n[t${n + 1}] [t${n + 1}]`).join("\n"),
      "over 200",
    ],
    ["1000d6 things\n1 a\n2 b", "too many dice"],
    [Array.from({ length: 50 }, (_, n) => `# t${n} 100d100\n1+ x`).join("\n"), "too long to work"],
    ["x\n".repeat(2001), "too long"],
    [Array.from({ length: 2001 }, (_, n) => `${n + 1}. x`).join(" "), "too long"],
  ])("the cause in %j", (table, reason) => {
    expect(refusalOf(() => read(table))).toMatchObject({
      field: "table",
      reason: expect.stringContaining(reason),
    });
  });
});

describe("a roll", () => {
  it.each([
    ["2d6 goblins", [3, 4], "7 goblins"],
    ["3D6×10gp and d4 + 1 gems", [1, 2, 3, 4], "60gp and 5 gems"],
    ["1d6 x 1,000 ants - 2 asleep", [2], "2000 ants - 2 asleep"],
    ["Take 1d6!", [6], "Take 6!"],
    ["[[1d6!]] bats", [6, 1], "7 bats"],
    ["A Word6 [sic] of 1000d6 $& pages", [], "A Word6 [sic] of 1000d6 $& pages"],
  ])("fills in %s", (row, faces, text) => {
    expect(thrown(row, [1, ...faces]).result.text).toBe(text);
  });

  it.each([
    "Road\n1 A cart of [Cargo]\n2 Fog\nCargo (d2)\n1 salt\n2 1d4 pigs",
    "A cart of [cargo]\nFog\n\nCargo\nsalt\n1d4 pigs",
    "# Road\n|d2|What|\n|-|-|\n|1|A cart of [Cargo](#cargo)|\n|2|Fog|\n\n# Cargo\n|d2|What|\n|-|-|\n|1|salt|\n|2|1d4 pigs|",
  ])("follows a name in %j", (table) => {
    const { result } = thrown(table, [1, 2, 3]);
    expect(result).toMatchObject({ text: "A cart of 3 pigs", total: 1, row: 0 });
    expect(result.steps[1]).toEqual({
      table: "Cargo",
      dice: "1d2",
      total: 2,
      row: 1,
      written: "1d4 pigs",
    });
  });

  it("is told step by step, and marked on each table", () => {
    const { input, result, working } = thrown(rule.example.table, [1, 1, 2, 3]);
    expect(working).toEqual([
      'On the marsh road: 2 on 2d6 is "2d4 eel poachers".',
      "2d4 comes to 5.",
    ]);
    const marks = (rolled) =>
      rule.figures(input, read(input.table), rolled).map(({ marked }) => marked);
    expect(marks(result)).toEqual([0, undefined]);
    expect(marks(thrown(input.table, [5, 5, 4]).result)).toEqual([2, 1]);
  });

  it.each([
    ["100d6 ".repeat(21), "2,000 dice"],
    [`# a\n[b] [b] [b]\n# b\n${"x".repeat(40_000)}`, "100,000 characters"],
  ])("is refused once it grows past a limit (%#)", (table, reason) => {
    expect(refusalOf(() => thrown(table, []))).toMatchObject({
      field: "table",
      reason: expect.stringContaining(reason),
    });
  });

  it("takes 00 as the first row of a table that starts there", () => {
    expect(thrown("00-09 a\n10-99 b", ["00"]).result).toMatchObject({ text: "a", total: 0 });
  });

  it("says which names stay as text", () => {
    expect(answer(rule, { table: "[Tresure]" }).working.at(-1)).toContain('"Tresure"');
  });

  it("picks each row as often as its chance says", () => {
    const widths = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 8 });
    fc.assert(
      fc.property(widths, fc.constantFrom("", "2d4\n"), (widths, heading) => {
        let to = 0;
        const rows = widths.map((width) => {
          to += width;
          return `${to - width + 1}-${to} x`;
        });
        const [table] = readTables(
          heading + [...rows, ...(heading ? [`${to + 1}+ y`] : [])].join("\n"),
        );
        const found = table.rows.map(() => 0);
        for (const { value, chance } of everyOutcome((roller) => pickRow(table, roller, "")[1]))
          found[value] += chance;
        expect(table.rows.map(({ chance }) => chance)).toEqual(
          found.map((p) => expect.closeTo(p, 12)),
        );
      }),
    );
  });

  it("on any text gives a row or a refusal", () => {
    const piece = fc.constantFrom(
      ...'1|2|00|-|+|.|,|"| | |\n|\n|\t|#|[|]|a|d6|d0|or less|*|:|---'.split("|"),
      "|",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30, size: "max" }), (pieces) => {
        const outcome = attempt(() => thrown(pieces.join(""), []).result.text);
        expect(outcome instanceof Refusal || typeof outcome === "string").toBe(true);
      }),
      { numRuns: 2000 },
    );
  });
});
