import * as fc from "fast-check";

// Random commands for the sample campaign. They name things rather than give ids, so the same
// sequence can be sent to any copy of it. Some are refused, as they would be at the table.

const pick = (...choices) => fc.constantFrom(...choices);
const command = (type, inputs = {}, optional = {}) =>
  fc
    .record({ ...inputs, ...optional }, { requiredKeys: Object.keys(inputs) })
    .map((given) => ({ type, ...given }));

const character = pick("Ilse Varnhem", "Brother Odo", "Tamsin Reed", "Kesh the Ferryman");
const magus = pick("Ilse Varnhem", "Brother Odo");
const reader = pick("Ilse Varnhem", "Brother Odo", "Tamsin Reed");
const tome = pick("The Tide Ledger", "A lock-keeper's account book", "On Doors That Open Downward");
const spell = pick("Still the Water", "Bar the Sluice");
const book = pick(
  "First Steps in the Unseen",
  "The Knotted Cord",
  "Of Springs and Cisterns",
  "Marginalia of a Sleepless Man",
  "A Primer of Embers",
);
const truth = pick(
  "I have heard the Bell",
  "Never lost a passenger",
  "Owes a favour",
  "The Drowned Bell",
);
const title = pick("Fog", "A wedding", "The toll is doubled", "Feast of Lanterns");
const date = pick("today", "tomorrow", "in 3 days", "in 5 weeks", "112-3-20", "2 days ago");
const span = pick("1 s", "50 minutes", "7 h", "1 day", "4 days", "3 weeks", "100 days");
const small = fc.integer({ min: 1, max: 6 });

export const playerCommand = fc.oneof(
  command(
    "note.add",
    { title },
    { date, secret: fc.boolean(), repeat: pick("weekly", "every 3 days") },
  ),
  command("note.edit", { id: title }, { text: pick("Seen from the ferry", null), date }),
  command("note.remove", { id: title }),
  command("character.edit", { id: character, studyHours: pick(0, 2.5, 6, 24) }),
  command("character.edit", { id: reader, investigator: fc.record({ edu: pick(9, 14, 21) }) }),
  command("activity.add", { character, text: pick("Mending nets"), takes: span }),
  command("reading.queue", { character: reader, tome }),
  command("spell.queue", { character: reader, spell }),
  command(
    "season.plan",
    { character: magus, books: book },
    { season: pick(1, 2), kind: pick("gloss", "scribe") },
  ),
  command("scribing.adjust", { id: book, adjust: pick("study", "comprehension") }),
  command("search.queue", {
    character: pick("Tamsin Reed", "Kesh the Ferryman"),
    town: pick("Heron Landing"),
    text: pick("lamp oil"),
    halvings: pick(0, 1, 3),
  }),
  command("roll.throw", { character }, { face: small }),
  command("truth.add", { owner: character, text: pick("Owes a favour") }),
  command("truth.feature", { id: truth, themed: fc.boolean() }),
  command("truth.upgrade", { id: truth, text: pick("Rank 2"), cost: pick(0, 1, 3) }),
  command("truth.edit", { id: truth, text: truth }),
  command("undo"),
);

/** What a GM does in the open, none of it a journey or a removal. */
export const openCommand = fc.oneof(
  { weight: 4, arbitrary: command("clock.advance", { by: span }) },
  command("note.add", { title, secret: pick(false) }, { date, status: pick("planned") }),
  command("scene.start"),
  command("grant.give", { character, amount: small }),
  command("campaign.edit", { themes: pick("Debts", "Weather") }),
);

const gmCommand = fc.oneof(
  { weight: 6, arbitrary: openCommand },
  { weight: 8, arbitrary: playerCommand },
  command(
    "clock.advance",
    { until: pick("next", "season", "resume") },
    { ask: pick("players", "all") },
  ),
  command("season.commit", {}, { afresh: pick("again") }),
  command("reading.log", { character: reader, tome, hours: pick(3, 40) }, { ask: pick("players") }),
  command("spell.log", { character: reader, spell, hours: pick(10, 90) }),
  command("reading.set", { character: reader, tome }, { passed: small, madnessAid: small }),
  command(
    "tome.edit",
    { id: tome },
    { mythos: small, condition: pick("ruined"), secret: fc.boolean() },
  ),
  command("copy.add", {
    tome,
    name: pick("A fair copy"),
    condition: pick("pristine"),
    secret: fc.boolean(),
  }),
  command(
    "book.edit",
    { id: book },
    { levels: pick("2/9"), secret: fc.boolean(), glossLimit: small },
  ),
  command("character.edit", { id: character, secret: fc.boolean() }),
  command("note.edit", { id: title }, { secret: fc.boolean(), status: pick("averted", "planned") }),
  command("faction.edit", { id: pick("The Ferry Guild"), secret: fc.boolean() }),
  command("faction.shift", { id: pick("The Salt Choir"), by: pick("2", "-1 week") }),
  command("truth.edit", { id: truth }, { owner: character, secret: fc.boolean() }),
  command("rumour.draw", { count: small, secret: fc.boolean() }),
  command("portent.declare"),
  command("truth.edit", { id: truth, hiddenPowers: pick("It hums") }),
  command("town.edit", { id: pick("Heron Landing"), strikes: small }),
  command("spell.edit", { id: spell, secret: fc.boolean() }),
  command("calendar.set", { calendar: pick("gregorian", "sajavedra") }),
  fc.oneof(
    command("character.remove", { id: character }),
    command("tome.remove", { id: tome }),
    command("book.remove", { id: book }),
    command("spell.remove", { id: spell }),
    command("town.remove", { id: pick("Heron Landing") }),
    command("faction.remove", { id: pick("The Ferry Guild") }),
  ),
  {
    weight: 6,
    arbitrary: fc.oneof(
      command("journey.depart", {
        world: pick("faerie", "muspel"),
        characters: fc.uniqueArray(character, { minLength: 1, maxLength: 2 }),
      }),
      command("clock.advance", { by: span, journey: pick("faerie", "muspel") }),
      command("journey.return", { id: pick("faerie", "muspel") }),
      command("journey.reveal"),
    ),
  },
);

/** `{ by, command }`: who sends it, "gm" or "player", and what. */
export const anyMove = fc.oneof(
  { weight: 3, arbitrary: fc.record({ by: fc.constant("gm"), command: gmCommand }) },
  fc.record({ by: fc.constant("player"), command: playerCommand }),
);

export const anyMoves = fc.array(anyMove, { minLength: 5, maxLength: 40, size: "max" });
