import * as fc from "fast-check";
import { expect, test } from "vitest";
import rule from "../../../rules/calendar/import.ts";
import { understand } from "../../../rules/core/rule.ts";
import { tableNames } from "../../../rules/files/systems.ts";
import { campaignTable } from "../../../rules/files/tables/write.ts";
import { tablesIn } from "../../../rules/files/wanted.ts";
import { seasonGrid } from "../../../rules/study/campaign/advice.ts";
import { readSource } from "../../../site/sheets/sources/read.ts";
import { fileViewOf } from "../../../site/sheets/sources/source.ts";
import { sheetNames, sheets } from "../../../site/sheets/systems.ts";
import { vaultFiles } from "../../../site/systems/journal/vault/files.ts";
import { donjon } from "../../rules/files/exports.ts";
import { attempt, givenSample, links } from "../../support/campaign.ts";
import { movesWith, secretKinds } from "../../support/campaign-secrets.ts";
import { exportOf, jobOf, linesIn, pagesOf } from "../../support/sheets.ts";

async function wordsOn(sheet, from, options = {}) {
  const pages = await pagesOf(await jobOf(sheet, from, options));
  return pages.flatMap(({ marks }) => linesIn(marks).map(({ text }) => text)).join(" ");
}

const TABLES = [
  [
    "truth-cards",
    "truths",
    "text",
    "truth,owner,secret\nOwned,Ada,\nBlank,,\nOpen,,no\nShut,Ada,yes",
  ],
  [
    "book-cards",
    "books",
    "title",
    "title,subject,levels,secret\nBlank,Vim,0/5,\nOpen,Vim,0/5,no\nShut,Vim,0/5,yes",
  ],
  [
    "calendar",
    "notes",
    "title",
    "title,date,secret\nBlank,1925-1-1,\nOpen,1925-1-1,no\nShut,1925-1-1,yes",
  ],
  ["party-grid", "tomes", "title", "title,length,secret\nBlank,4,\nOpen,4,no\nShut,4,yes"],
];

test.each(TABLES)(
  "%s keeps back what is secret, and what is unmarked",
  async (sheet, list, key, content) => {
    const { source } = await readSource(sheet, [{ name: "table", content }]);
    for (const showUnmarked of [false, true]) {
      const { view, ...counts } = await fileViewOf(sheet, source, { showUnmarked });
      const seen = view[list].map((row) => row[key]).filter((name) => name !== "Owned");
      expect(seen).toEqual(showUnmarked ? ["Blank", "Open"] : ["Open"]);
      expect(counts).toMatchObject({ unmarked: 1, withheld: showUnmarked ? 1 : 2 });
    }
  },
);

test("a bare list of tomes gives players' cards", async () => {
  expect(await wordsOn("tome-cards", ["title,length\nHymnal,4"])).toContain("Hymnal");
});

/** All that players can be handed: their CSV, and each sheet by each way of making it. */
async function handouts(campaign) {
  const [gm, view] = [campaign.view(), campaign.view(links.viewer)];
  const texts = { csv: tableNames.map((name) => campaignTable(view, name)) };
  for (const sheet of sheetNames.filter((each) => sheets[each].reads.length > 0)) {
    const files = tablesIn(sheets[sheet].reads).map((name) => ({
      name,
      content: campaignTable(gm, name),
    }));
    const sources = [
      { kind: "campaign", view: gm, playerView: () => view },
      [exportOf(campaign)],
      (await readSource(sheet, files, gm.calendar)).source,
    ];
    texts[sheet] = [];
    for (const source of sources) {
      const words = wordsOn(sheet, source, { layout: "year", showUnmarked: true });
      texts[sheet].push(await words.catch((error) => error.reason ?? Promise.reject(error)));
    }
  }
  const { source } = await readSource("journal", [{ name: "export", content: exportOf(campaign) }]);
  const vault = [...vaultFiles(view, await source.journalAs("player"))];
  return { ...texts, vault, book: await wordsOn("journal", source) };
}

test.each(secretKinds)(
  "twins give players the same CSV and sheets: $name",
  async (kind) => {
    const { secrets, setUp = [], seeds = [], gmCommand, same } = kind;
    const played = (hidden, moves, seed) => {
      const campaign = givenSample(seed);
      const send = (command, actor, nonce) => {
        const { change } = attempt(campaign, command, actor, nonce);
        if (change) campaign.commit(change);
      };
      if (setUp.length > 0) campaign.send(setUp);
      for (const [at, { by, command }] of moves.entries()) {
        if (hidden[at]) send(hidden[at], links.gm, `secret ${at}`);
        send(command, by < 0 ? links.gm : links.player, `move ${at}`);
      }
      return handouts(campaign);
    };
    const check = async (one, other, moves) => {
      const twins = [await played(one, moves, seeds[0]), await played(other, moves, seeds[1])];
      // With its box ticked, the GM's CSV prints what has happened at home.
      if (same) for (const texts of twins) for (const sheet of sheetNames) texts[sheet]?.pop();
      expect(twins[0]).toEqual(twins[1]);
      expect(JSON.stringify(twins[0])).not.toContain("ZEBRA");
    };
    await fc.assert(fc.asyncProperty(secrets, secrets, movesWith(gmCommand), check), {
      numRuns: 4,
      endOnFailure: true,
    });
  },
  120_000,
);

test("so do twins whose things were open at first, and then hidden, renamed or removed", async () => {
  const twin = (word) => {
    const campaign = givenSample();
    const [reader, writer, gone] = ["Tamsin Reed", word, `${word} II`];
    const magus = { scores: "Vim 30" };
    campaign.send([
      ...[writer, gone].flatMap((name, at) => [
        { type: "character.add", name, magus, investigator: {} },
        {
          type: "scribing.begin",
          character: name,
          title: `Knots ${at}`,
          subject: "Vim",
          levels: "1/9",
        },
      ]),
      {
        type: "book.add",
        title: "Wells",
        subject: "Vim",
        levels: "0/4",
        glossers: [writer],
        secret: false,
      },
      { type: "truth.add", text: word, owner: writer },
      { type: "truth.add", text: `${word} rings`, secret: false },
      { type: "truth.add", text: "I hear it", owner: reader, about: `${word} rings` },
      { type: "faction.add", name: word, secret: false },
      { type: "note.add", title: "Raid", faction: word, date: "tomorrow", secret: false },
      { type: "note.add", title: word, date: `${word.length}-1-1`, secret: false },
      ...[word, gone].flatMap((title) => [
        { type: "tome.add", title, length: word.length, spells: title, secret: false },
        { type: "reading.set", character: reader, tome: title, finished: true },
      ]),
      { type: "book.add", title: word, subject: "Vim", levels: "0/9", secret: false },
      { type: "season.plan", character: "Brother Odo", season: 2, books: word },
    ]);
    campaign.send([
      ...[writer, gone].map((id) => ({ type: "character.edit", id, secret: true })),
      { type: "character.remove", id: gone },
      { type: "truth.edit", id: `${word} rings`, secret: true },
      ...["faction", "note", "book"].map((noun) => ({
        type: `${noun}.edit`,
        id: word,
        secret: true,
      })),
      { type: "tome.edit", id: word, apparentTitle: "A Hymnal" },
      { type: "tome.edit", id: gone, secret: true },
    ]);
    campaign.send({ type: "note.add", title: `${word} is mine`, secret: true }, links.player);
    return handouts(campaign);
  };
  const [one, other] = [await twin("Zebra"), await twin("Aardvark")];
  expect(one).toEqual(other);
  expect(JSON.stringify(one)).not.toContain("Zebra");
  for (const words of one["book-cards"]) expect(words).toMatch(/Knots 0.*Unfinished.*Knots 1/);
  for (const words of one["tome-cards"]) expect(words).toContain("A Hymnal");
}, 60_000);

test("the GM's CSV does not tell travellers the date", async () => {
  const campaign = givenSample();
  campaign.send({ type: "journey.depart", world: "muspel", characters: "Tamsin Reed" });
  campaign.send({ type: "journey.return", homeTime: "2 days" });
  campaign.send({ type: "note.add", title: "Zebra", secret: false });
  const notes = [campaignTable(campaign.view(), "notes")];
  expect(await wordsOn("calendar", notes)).not.toContain("Zebra");
  expect(await wordsOn("calendar", notes, { showUnmarked: true })).toContain("Zebra");
  campaign.send({ type: "book.edit", id: "The Knotted Cord", levels: "6/47" });
  const books = [campaignTable(campaign.view(), "books")];
  await expect(wordsOn("book-cards", books)).rejects.toThrow("that players may see");
  expect(await wordsOn("book-cards", books, { showUnmarked: true })).toContain("47");
});

test("the ledger puts each plan in the season that the screen does", async () => {
  const campaign = givenSample();
  campaign.send([
    { type: "activity.add", character: "Brother Odo", text: "Errand", takes: "1 week" },
    { type: "season.plan", character: "Brother Odo", season: 3, kind: "season", text: "Wandering" },
  ]);
  const { columns } = seasonGrid(campaign.view());
  const pages = await pagesOf(
    await jobOf("season-ledger", { kind: "campaign", view: campaign.view() }, { audience: "gm" }),
  );
  const lines = pages.flatMap(({ marks }) => linesIn(marks));
  const { y } = lines.find(({ text }) => text.includes("Wandering"));
  const head = lines
    .filter((line) => line.left < 100)
    .sort((a, b) => Math.abs(a.y - y) - Math.abs(b.y - y))[0];
  expect(columns[2]).toContain(head.text);
});

test("donjon's notes wait for the box, from a file and from the calculator", async () => {
  const file = JSON.stringify(donjon({ year: 9, notes: { "9-1-2": "Zebra" } }));
  for (const from of [[file], { kind: "answer", rule, input: understand(rule, { file }) }]) {
    expect(await wordsOn("calendar", from)).not.toContain("Zebra");
    expect(await wordsOn("calendar", from, { showUnmarked: "true" })).toContain("Zebra");
  }
});
