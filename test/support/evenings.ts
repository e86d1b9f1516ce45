import { expect } from "vitest";

// Five evenings of play, for any way of reaching a campaign. `play` is given a table with:
//   send(commands, role = "gm")  the reply, or a rejection
//   preview(commands)            the reply that sending would give
//   view(role = "gm")

const named = (rows, name) => rows.find((row) => (row.name ?? row.title ?? row.text) === name);
const said = (reply) => reply.lines.map((line) => line.text).join("\n");
const facesIn = (reply) => reply.lines.flatMap((line) => line.rolls ?? []).map((roll) => roll.face);
const DAY = 86_400;

const keeper = {
  name: "a Keeper with six tomes and a ritual in nine days",
  creation: { name: "Tides", calendar: "gregorian", systems: ["tomes"], today: "1925-3-3" },
  async play({ send, view }) {
    const titles = ["Ledger", "Ostia", "Hymns", "Letters", "Survey", "Almanac"];
    await send([
      {
        type: "character.add",
        name: "Mabel",
        investigator: { pow: 10, edu: 15, int: 13, sanity: 60, languages: "English, Latin 40" },
      },
      {
        type: "character.add",
        name: "Ashby",
        investigator: { pow: 55, edu: 90, int: 80, languages: "English" },
      },
      {
        type: "rows.add",
        command: "tome.add",
        rows: titles.map((title) => ({
          title,
          language: "Latin",
          length: "book",
          mythos: 5,
          sanity: "1d6",
        })),
      },
      { type: "note.add", title: "The ritual", date: "in 9 days", status: "planned", stops: true },
      { type: "tome.edit", id: "Ledger", length: "10 h", madness: 2 },
    ]);
    await expect(
      send({ type: "reading.queue", character: "Ashby", tome: "Ledger" }),
    ).rejects.toThrow(/cannot read/);

    const typo = await send({
      type: "reading.log",
      character: "Mabel",
      tome: "Ledger",
      hours: "40",
    });
    await send({ type: "undo", of: typo.change });
    await send({ type: "reading.log", character: "Mabel", tome: "Ledger", hours: "4" });
    expect((await view()).readings).toMatchObject([
      { hours: 4, personalHours: 30, sessions: 5, hoursLeft: 26 },
    ]);

    await send({
      type: "reading.log",
      character: "Mabel",
      tome: "Ledger",
      hours: "3 h",
      ask: "players",
      secretFaces: [5],
    });
    expect((await view("player")).throws).toMatchObject([{ sides: 100, purpose: "language" }]);
    await send({ type: "roll.throw", character: "Mabel", face: 37 }, "player");
    const seen = await view("player");
    expect(named(seen.characters, "Mabel").investigator).toMatchObject({ mythos: 1, sanity: 59 });
    expect(seen.readings).toMatchObject([{ hours: 7, finished: false }]);
    expect(seen.tomes.map((tome) => tome.title)).toEqual(["Ledger"]);
    const { sessions: _evenings, ...rest } = seen;
    expect(JSON.stringify(rest)).not.toMatch(/ritual|sessions|hoursLeft|personalHours|madness/);

    expect((await send({ type: "clock.advance", by: "2 weeks" })).stopped).toBe("note");
    expect((await view()).today.date).toBe("1925-3-12");
  },
};

const troupe = {
  name: "a troupe playing eight seasons in an hour",
  creation: { name: "The Covenant", calendar: "gregorian", systems: ["study"], today: "1220-3-1" },
  async play({ send, view }) {
    const magus = (name, scores) => ({ name, magus: { int: 0, com: 1, scores } });
    const book = (title, subject, levels) => ({ title, subject, levels, secret: false });
    const scoreOf = async (name, subject) =>
      named((await view()).characters, name).magus.scores.find((each) => each.subject === subject)
        .score;
    await send([
      {
        type: "rows.add",
        command: "character.add",
        rows: [
          magus("Aldo", "Vim 6"),
          magus("Bera", "Vim 4"),
          magus("Cyr", "Ignem 34"),
          magus("Dova", "Aquam 15"),
        ],
      },
      {
        type: "rows.add",
        command: "book.add",
        rows: [
          book("Cord", "Vim", "6/12"),
          book("Steps", "Vim", "0/7"),
          book("Springs", "Aquam", "3/9"),
        ],
      },
      {
        type: "scribing.begin",
        character: "Cyr",
        title: "Embers",
        subject: "Ignem",
        levels: "8/17",
        as: "embers",
      },
      { type: "season.plan", character: "Cyr", kind: "scribe", books: ["@embers"], count: 3 },
      { type: "season.plan", character: "Dova", kind: "gloss", books: ["Springs"] },
      { type: "season.plan", character: "Aldo", books: ["Cord"], count: 8 },
    ]);
    await send({ type: "season.plan", character: "Bera", books: ["Cord"] }, "player");
    expect(named((await view("player")).characters, "Bera").activities[0].waiting).toBe(
      "Aldo has “Cord”.",
    );
    await expect(send({ type: "season.commit" })).rejects.toThrow(/Bera cannot begin/);
    await send({ type: "season.plan", character: "Bera", season: 1, books: ["Steps"] }, "player");

    const first = await send({ type: "season.commit" });
    expect(await scoreOf("Bera", "Vim")).toBe(5);
    await send({ type: "undo", of: first.change });
    await send({ type: "character.edit", id: "Bera", magus: { traits: ["book-learner"] } });
    const again = await send({ type: "season.commit" });
    expect(facesIn(first).length).toBeGreaterThanOrEqual(2);
    expect(facesIn(again)).toEqual(facesIn(first));
    expect([await scoreOf("Bera", "Vim"), await scoreOf("Aldo", "Vim")]).toEqual([6, 8]);

    for (let season = 2; season <= 8; season++) await send({ type: "season.commit" });
    const { today, books } = await view();
    expect(today.date).toBe("1222-3-1");
    expect(await scoreOf("Aldo", "Vim")).toBe(12);
    expect(named(books, "Embers").unwritten).toBe(0);
  },
};

const referee = {
  name: "a referee whose party spends three days in Muspel",
  creation: { name: "The Delta" },
  async play({ send, preview, view }) {
    await send([
      {
        type: "rows.add",
        command: "character.add",
        rows: [{ name: "Ana" }, { name: "Bo" }, { name: "Cho" }],
      },
      {
        type: "note.add",
        title: "The Choir takes the sluice",
        date: "in 5 weeks",
        faction: "The Choir",
      },
      { type: "note.add", title: "Market", repeat: "weekly", secret: false },
      { type: "journey.depart", world: "muspel", characters: ["Ana", "Bo", "Cho"], as: "trip" },
      { type: "clock.advance", journey: "@trip", by: "3 days" },
    ]);
    const start = (await view()).clock.time;
    const home = { type: "journey.return", faces: [19, 4] };
    const foreseen = await preview(home);
    expect((await view()).clock.time).toBe(start);
    expect(said(await send(home))).toBe(said(foreseen));

    const truth = await view();
    expect(truth.clock.time - start).toBe(84 * DAY);
    expect(truth.journeys[0].digest).toMatchObject({
      missed: [{ title: "The Choir takes the sluice" }],
      repeats: [{ title: "Market", count: 12 }],
      happenings: [{ period: "Month 1" }, { period: "Month 2" }],
    });
    expect(named(truth.notes, "The Choir takes the sluice").status).toBe("happened");
    expect((await view("player")).clock).toMatchObject({ time: start + 3 * DAY, believed: true });
    await send({ type: "journey.reveal" });
    expect((await view("player")).clock).toMatchObject({ time: start + 84 * DAY, believed: false });
  },
};

const motes = {
  name: "five players who all tap at the end of a scene",
  creation: { name: "Errant", systems: ["truths"] },
  async play({ send, view }) {
    const names = ["Ana", "Bo", "Cho", "Dee", "Eli"];
    await send([
      { type: "rows.add", command: "character.add", rows: names.map((name) => ({ name })) },
      {
        type: "rows.add",
        command: "truth.add",
        rows: names.map((owner) => ({ owner, text: `${owner} never looks back` })),
      },
      { type: "scene.start" },
    ]);
    const tap = ({ id }) => send({ type: "truth.feature", id }, "player");
    const { truths } = await view("player");
    await Promise.all(truths.map(tap));
    await expect(tap(truths[0])).rejects.toThrow(/no more in this scene/);
    expect((await view("player")).truths.map((truth) => truth.motes)).toEqual([1, 1, 1, 1, 1]);
  },
};

const faerie = {
  name: "a reader who finishes a tome in Faerie",
  creation: { name: "Under the Hill" },
  async play({ send, view }) {
    await send([
      { type: "character.add", name: "Ilse", age: 30, investigator: {} },
      { type: "character.add", name: "Kesh", adventurer: { procurement: 1 } },
      { type: "tome.add", title: "Ostia", length: "64 h", madness: 3, mythos: 4 },
      { type: "town.add", name: "The Landing" },
      { type: "reading.queue", character: "Ilse", tome: "Ostia" },
      { type: "search.queue", character: "Kesh", town: "The Landing", text: "a pilot" },
      { type: "journey.depart", world: "faerie", characters: ["Ilse"] },
      { type: "clock.advance", journey: "faerie", by: "7 weeks" },
    ]);
    const before = await view();
    expect(before.readings).toMatchObject([{ finished: true, hours: 256, mythosGained: 4 }]);
    expect(said(await send({ type: "journey.return", faces: [50] }))).toContain("23 h 31 min");

    const after = await view();
    const gone = (49 * DAY) / 50;
    const searchLeft = ({ characters, clock }) =>
      named(characters, "Kesh").activities[0].until - clock.time;
    expect(after.clock.time - before.clock.time).toBe(gone);
    expect(after.characters.map((each) => each.lived)).toEqual([49 * DAY, gone]);
    expect(searchLeft(before) - searchLeft(after)).toBe(gone);
  },
};

export const evenings = [keeper, troupe, referee, motes, faerie];
