import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createCampaign, LocalCampaign, wholeJournal } from "../../../rules/campaign/index.ts";
import { givenSample, links } from "../../support/campaign.ts";
import { note } from "../../support/campaign-api.ts";
import { movesOf, played } from "../../support/campaign-commands.ts";

function given(...commands) {
  const creation = { name: "Salt", calendar: "gregorian", today: "1925-01-10" };
  const campaign = new LocalCampaign(createCampaign(creation, "seed"));
  for (const command of commands) campaign.send(command);
  return campaign;
}

const open = (title, more = {}) => note(title, { secret: false, ...more });
const titles = (campaign, q, viewer = links.viewer) =>
  campaign
    .search({ q }, viewer)
    .hits.flatMap(({ kind, title }) => (kind === "chronicle" ? [] : title));
const texts = (campaign, query, viewer = links.viewer) =>
  campaign
    .journal({ order: "oldest", ...query }, viewer)
    .items.map((item) => (item.type === "note" ? `[${item.note.title}]` : item.line.text));

describe("the search", () => {
  const campaign = given(
    open("Café Müller", { text: "On the Große Straße, by the Øresund." }),
    open("東京への航海", { text: "クトゥルフの呼び声とガラス、ＡＢＣ１２３" }),
  );

  it.each(["cafe", "CAFÉ", "mul caf", "grosse", "ores", "cafe\u0301 by"])("finds %s", (q) => {
    expect(titles(campaign, q)).toEqual(["Café Müller"]);
  });

  it.each(["航海", "京", "ｸﾄｩﾙﾌ", "くとぅるふ", "ｶﾞﾗｽ", "abc12", "東京　呼び声"])(
    "finds %s",
    (q) => {
      expect(titles(campaign, q)).toEqual(["東京への航海"]);
    },
  );

  it.each(["afe", "cafe tokyo", "カラス", "海航", "?!", ".*"])("does not find %s", (q) => {
    expect(campaign.search({ q }).hits).toEqual([]);
  });

  it("puts titles first, then texts, then the chronicle, and says when there are more", () => {
    const text = `${"Fog again. ".repeat(30)}The voyage ends. ${"Rain. ".repeat(40)}`;
    const campaign = given(open("Voyage"), open("Landfall", { text, date: "tomorrow" }));
    const { hits, more } = campaign.search({ q: "voy" });
    expect(hits.map(({ kind, title }) => [kind, title])).toEqual([
      ["notes", "Voyage"],
      ["notes", "Landfall"],
      ["chronicle", hits[0].date],
    ]);
    expect(hits[1].excerpt).toMatch(/^….{0,40}voyage ends\..{90,130}…$/);
    expect([more, campaign.search({ q: "voy", limit: 2 }).more]).toEqual([false, true]);
  });

  it("reads Markdown without its marks, and a mention by the name that the reader knows", () => {
    const campaign = given(
      { type: "character.add", name: "Jack" },
      open("Dock", { text: "# A **Vo**yage with @Jack, [far](https://example.com/kraken)" }),
      { type: "character.edit", id: "Jack", name: "John" },
    );
    const [{ id }] = campaign.view().characters;
    expect(campaign.search({ q: "voyage john" }).hits).toMatchObject([
      { title: "Dock", excerpt: "A Voyage with John, far" },
    ]);
    for (const q of ["jack", "kraken", id]) expect(titles(campaign, q)).toEqual([]);
    expect(texts(campaign, { about: id, bookkeeping: false })).toEqual(["[Dock]"]);
    campaign.send({ type: "character.edit", id, secret: true });
    expect([titles(campaign, "john"), texts(campaign, { about: id })]).toEqual([[], []]);
  });

  it("keeps a GM's note, a hidden row and an undone change from players", () => {
    const campaign = given(
      { type: "character.add", name: "Jack", note: "A cultist" },
      open("Cult meeting"),
      { type: "note.edit", id: "Cult meeting", secret: true },
      open("Cultivation"),
      { type: "undo" },
    );
    expect(titles(campaign, "cult", links.gm)).toEqual(["Cult meeting", "Jack"]);
    expect(campaign.search({ q: "cult" }, links.viewer)).toEqual({ hits: [], more: false });
  });
});

describe("the journal", () => {
  const campaign = given(
    { type: "character.add", name: "Jack" },
    open("Fair", { date: "1925-01-12", time: "12:00" }),
    note("Ambush", { date: "1925-01-12", time: "13:00" }),
    { type: "clock.advance", by: "30 days" },
  );

  it("puts a line of a long advance on its own day", () => {
    const day = { from: "1925-01-12", to: "1925-01-12" };
    expect(texts(campaign, day)).toEqual(["[Fair]", "Fair"]);
    expect(texts(campaign, day, links.gm)).toEqual(["[Fair]", "Fair", "[Ambush]", "Ambush"]);
  });

  it("filters by row and by kind, and leaves out bookkeeping", () => {
    const about = campaign.view().characters[0].id;
    expect(texts(campaign, { about })).toEqual(["Added the character “Jack”."]);
    expect(texts(campaign, { about, bookkeeping: false })).toEqual([]);
    expect(texts(campaign, { kind: "time" })).toEqual([expect.stringMatching(/^Time passes/)]);
  });

  it("gives a session's changes, with its notes in place", () => {
    const campaign = given(
      { type: "campaign.edit", systems: ["journal"] },
      open("Before"),
      { type: "session.start" },
      open("During", { date: "1900-01-01" }),
      { type: "session.end" },
      open("After"),
    );
    const session = campaign.view().sessions[0].id;
    const all = ["Session 1 begins.", "[During]", "Session 1 ends."];
    expect(texts(campaign, { session })).toEqual(all);
    const { next } = campaign.journal({ session, limit: 2 }, links.viewer);
    expect(texts(campaign, { session, order: "newest", after: next })).toEqual(all.slice(0, 1));
  });

  it("gives the same items in pages as whole, in either order", async () => {
    const property = fc.property(movesOf(30), (moves) => {
      const campaign = played(givenSample(), moves);
      for (const viewer of [links.gm, links.player]) {
        const whole = wholeJournal(campaign.source, viewer, { order: "oldest" });
        expect(whole).toEqual(whole.toSorted((a, b) => a.time - b.time));
        const paged = [];
        let after = "";
        do {
          const page = campaign.journal({ limit: 7, after }, viewer);
          paged.push(...page.items);
          after = page.next;
        } while (after);
        expect(paged.reverse()).toEqual(whole);
      }
    });
    await fc.assert(property, { numRuns: 10 });
  });
});

it("does not tell that a hidden character was one of a group", () => {
  const campaign = given(...["Ada", "Bo", "Cy"].map((name) => ({ type: "character.add", name })));
  const ids = campaign.view().characters.map(({ id }) => id);
  campaign.send({ type: "party.travel", characters: ["Ada", "Bo"], to: "Rome", takes: "3 days" });
  campaign.send({ type: "character.edit", id: "Ada", secret: true });
  expect(texts(campaign, { about: ids[1], bookkeeping: false })).toHaveLength(1);
  expect(texts(campaign, { about: ids[0] })).toEqual([]);
});
