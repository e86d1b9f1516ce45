import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, describe, expect, it } from "vitest";
import { examples } from "../../site/sheets/systems.ts";
import { checkPdf, describeWithPdfTools, infoOf, textOf } from "../support/pdf.ts";
import { campaignWith, exportOf } from "../support/sheets.ts";

const folder = mkdtempSync(join(tmpdir(), "candlemark-print-"));
afterAll(() => rmSync(folder, { recursive: true }));

function print(line: string, files: Record<string, string> = {}, input = "", command = "print") {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const args = [resolve("cli/main.ts"), command, ...line.split(" ").filter(Boolean)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, input });
  return { status, bytes: stdout, out: `${stdout}`, errors: `${stderr}` };
}

const written = (name: string) => readFileSync(join(folder, name));

describeWithPdfTools("candlemark print", () => {
  it("prints a blank sheet with no file", () => {
    const ran = print("truth-cards");
    expect(ran).toMatchObject({
      status: 0,
      out: "Wrote truth-cards.pdf: 1 page, for players.\n",
      errors: "",
    });
    checkPdf(written("truth-cards.pdf"));
    expect(textOf(written("truth-cards.pdf")).match(/rewritten as/g).length).toBe(9);
  });

  it("prints a table for players by default, and for the GM when asked", () => {
    print("tome-cards tomes.csv -o a.pdf", { "tomes.csv": examples.tomes.text });
    print("tome-cards tomes.csv --audience gm --paper letter --backs duplex --offset-x -1.5");
    expect(textOf(written("a.pdf"))).toContain("A Village Hymnal");
    expect(textOf(written("a.pdf"))).not.toContain("Puits Sec");
    expect(textOf(written("tome-cards-gm.pdf"))).toContain("Puits Sec");
    expect(infoOf(written("tome-cards-gm.pdf"))).toMatchObject({ pages: 2, width: 612 });
  });

  it("says how many secrets it kept from the players", () => {
    const table = { "some.csv": "title,length,secret\nOpen,1,no\nXyzzy,1,yes\n" };
    expect(print("tome-cards some.csv", table).errors).toMatch(/^Left out: 1 secret row\./);
    const notes = { "fair.csv": "date,title\n1925-3-2,Xyzzy" };
    const line = "calendar fair.csv --calendar gregorian --month March --months 1 -o -";
    const closed = print(line, notes);
    expect(closed.errors).toMatch(/^Left out: 1 secret row\. --show-unmarked prints the 1 /);
    expect(textOf(closed.bytes)).not.toContain("Xyzzy");
    expect(textOf(print(`${line} --show-unmarked`).bytes)).toMatch(/^March .* Xyzzy/);
  });

  it("prints another tool's calendar with a table of notes, through pipes", () => {
    const donjon = {
      year_len: 40,
      n_months: 2,
      months: ["Frost", "Thaw"],
      month_len: { Frost: 20, Thaw: 20 },
      week_len: 4,
      weekdays: ["Un", "Dau", "Tri", "Pedwar"],
      year: 9,
      first_day: 0,
    };
    const notes = { "notes.csv": "date,title,secret\n3 Thaw 9,Lambing,no" };
    const { bytes } = print("calendar - notes.csv -o -", notes, JSON.stringify(donjon));
    expect(textOf(bytes)).toMatch(/Frost 9 Un Dau .* Thaw 9 .* 3 Lambing/);
  });

  it("prints a campaign's export without its secrets", () => {
    const campaign = campaignWith([
      { type: "note.add", title: "Fair", secret: false },
      { type: "note.add", title: "Xyzzy" },
    ]);
    print("calendar game.json --layout year -o b.pdf", { "game.json": exportOf(campaign) });
    expect(textOf(written("b.pdf"))).toContain("Fair");
    expect(textOf(written("b.pdf"))).not.toContain("Xyzzy");
  });

  it("shows progress on a long job, and names a character that it could not print", () => {
    const table = `title,length\n한,1\n${"A Tome,1\n".repeat(269)}`;
    const { status, errors } = print("tome-cards long.csv -o c.pdf", { "long.csv": table });
    expect(status).toBe(0);
    expect(errors).toMatch(/^Page 3 of 30\n.*Page 30 of 30\n.*U\+D55C HANGUL SYLLABLE HAN/s);
  });
});

it("makes Markdown files from an export of format 1, for players unless told", () => {
  const files = { "old.json": readFileSync("test/fixtures/format-1/export.json", "utf8") };
  expect(print("old.json", files, "", "markdown").out).toMatch(
    /^Wrote journal.zip: .* for players/,
  );
  const open = Object.keys(unzipSync(written("journal.zip")));
  const all = Object.keys(
    unzipSync(print("old.json --audience gm -o -", {}, "", "markdown").bytes),
  );
  expect(all).toContain("Notes/The rite at the sluice.md");
  expect(open).not.toContain("Notes/The rite at the sluice.md");
});

describe("candlemark print, given something wrong", () => {
  const files = {
    "bad.csv": "title,length\nA,soon",
    "huge.csv": `title,length\n${"A,1\n".repeat(2001)}`,
  };
  it.each([
    ["tomes", 'There is no sheet "tomes". Name one: tome-cards, '],
    ["tome-cards absent.csv", "Cannot read absent.csv: there is no such file or folder."],
    ["tome-cards bad.csv", "bad.csv: Row 2"],
    ["tome-cards huge.csv", "more than 2,000 cards"],
    ["tome-cards --paper a3", '--paper: "a3" will not do. Give a4 or letter.'],
    ["calendar --bleed 3", "calendar takes no --bleed."],
    ["tome-cards bad.csv -o bad.csv", "would be lost"],
  ])("%s", (line, message) => {
    const { status, errors } = print(`-o never.pdf ${line}`, files);
    expect([status, errors]).toEqual([1, expect.stringContaining(message)]);
    expect(errors.trim().split("\n").length).toBe(1);
    expect(existsSync(join(folder, "never.pdf"))).toBe(false);
  });
});
