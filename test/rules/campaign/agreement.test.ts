import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as rules from "../../../rules/index.ts";
import { given } from "../../support/campaign.ts";
import { fuzzCases } from "../../support/fuzz.ts";

const { answer, roll } = rules;
const whole = (min, max) => fc.integer({ min, max });
const pick = (...choices) => fc.constantFrom(...choices);
const holds = (shape, check) =>
  fc.assert(fc.property(fc.record({ ...shape, seed: whole(1, 1e6).map(String) }), check), {
    numRuns: fuzzCases(40),
  });
const facesOf = (rolls) => rolls.map(({ face }) => face);
const ages = { type: "clock.advance", by: "300 years" };
const traits = pick([], ["strong-writer"], ["weak-writer"]);
const adjust = pick("study", "comprehension");
const levelsOf = (campaign) => {
  const [{ comprehension, study }] = campaign.view().books;
  return { comprehension, study };
};

describe("with the same dice, a campaign and a calculator agree on", () => {
  test("a tome's hours, attempts and Sanity", () =>
    holds(
      {
        reader: fc.record({ pow: whole(3, 21), edu: whole(3, 21), int: whole(3, 21) }),
        tome: fc.record({ length: whole(1, 64), madness: whole(-2, 12), condition: whole(0, 99) }),
        work: fc.record({
          mythos: whole(0, 20),
          sanity: pick("1d6", "1d4/2d6"),
          spread: pick("even", "late"),
        }),
        language: whole(30, 99),
      },
      ({ reader, tome, work, language, seed }) => {
        const hours = answer(rules.readingTime, { ...reader, ...tome }).result.personalHours;
        const { result, rolls } = roll(rules.sessions, { ...work, hours, language, san: 60, seed });
        const isOpen = ({ purpose }) => purpose === "language";
        const investigator = { ...reader, sanity: 60, languages: `Latin ${language}` };
        const { readings, characters } = given([
          { type: "character.add", name: "Ana", investigator },
          { type: "tome.add", title: "Ostia", language: "Latin", ...tome, ...work },
          { type: "reading.queue", character: "Ana", tome: "Ostia" },
          {
            ...ages,
            faces: facesOf(rolls.filter(isOpen)),
            secretFaces: facesOf(rolls.filter((each) => !isOpen(each))),
          },
        ]).view();
        expect(readings).toMatchObject([{ attempts: result.attempts, finished: true }]);
        expect(readings[0].hours).toBeCloseTo(result.hours, 1);
        expect(characters[0].investigator).toMatchObject({
          mythos: work.mythos,
          sanity: 60 - result.sanityLost,
        });
      },
    ));

  test("a spell's hours and attempts", () =>
    holds({ int: whole(3, 21), sanity: pick("0", "1d6", "1/1d10") }, ({ int, sanity, seed }) => {
      const { result, rolls } = roll(rules.spell, { int, sanity, seed });
      const { learnings } = given([
        { type: "character.add", name: "Ana", investigator: { int } },
        { type: "spell.add", name: "Ward", sanity },
        { type: "spell.queue", character: "Ana", spell: "Ward" },
        { ...ages, faces: facesOf(rolls) },
      ]).view();
      expect(learnings).toMatchObject([{ attempts: result.attempts, finished: true }]);
      expect(learnings[0].hours).toBeCloseTo(result.hours, 6);
    }));

  test("a season's gain in an Art or a Knowledge", () =>
    holds(
      {
        score: fc.record({ score: whole(0, 6), kind: pick("art", "knowledge") }),
        mind: fc.record({ int: whole(-3, 5), traits: pick([], ["book-learner"], ["poor-reader"]) }),
        tongue: fc.record({ speak: whole(1, 5), scribe: whole(1, 5) }),
        levels: pick("0/7", "3/12", "6/25"),
      },
      ({ score, mind, tongue, levels }) => {
        const inputs = { ...score, ...mind, ...tongue, books: levels };
        const { result } = answer(rules.studySeason, inputs);
        const scores = [{ subject: "Vim", ...score }];
        const magus = { ...mind, scores, languages: [{ name: "Latin", ...tongue }] };
        const { characters } = given([
          { type: "character.add", name: "Cyr", magus },
          { type: "book.add", title: "Cord", subject: "Vim", kind: score.kind, levels },
          { type: "season.plan", character: "Cyr", books: "Cord" },
          { type: "season.commit" },
        ]).view();
        expect(characters[0].magus.scores).toMatchObject([{ score: result.score, xp: result.xp }]);
      },
    ));

  test("a scribed book", () =>
    holds(
      {
        com: whole(-3, 4),
        traits: fc.oneof(traits, pick(["incomprehensible"])),
        adjust,
        book: pick("0/3", "1/9", "8/17"),
      },
      ({ com, traits, adjust, book, seed }) => {
        const { result, rolls } = roll(rules.scribing, {
          score: 34,
          book,
          com,
          traits,
          adjust,
          seed,
        });
        const cyr = { character: "Cyr" };
        const campaign = given([
          { type: "character.add", name: "Cyr", magus: { com, traits, scores: "Vim 34" } },
          { type: "scribing.begin", ...cyr, title: "Cord", subject: "Vim", levels: book },
          { type: "season.plan", ...cyr, kind: "scribe", books: "Cord", adjust, count: 20 },
          { ...ages, faces: facesOf(rolls) },
        ]);
        expect(result).toMatchObject(levelsOf(campaign));
      },
    ));

  test("a gloss", () =>
    holds(
      { score: whole(8, 30), com: whole(-3, 4), traits, adjust, book: pick("0/4", "1/9", "8/17") },
      ({ score, book, adjust, seed, ...mind }) => {
        const { result, rolls } = roll(rules.glossing, { score, book, adjust, seed, ...mind });
        const campaign = given([
          { type: "character.add", name: "Cyr", magus: { ...mind, scores: `Vim ${score}` } },
          { type: "book.add", title: "Cord", subject: "Vim", levels: book },
          { type: "season.plan", character: "Cyr", kind: "gloss", books: "Cord", adjust },
          { type: "season.commit", faces: facesOf(rolls) },
        ]);
        expect(result).toMatchObject(levelsOf(campaign));
      },
    ));

  test("the length of a search, at 8 hours a day", () =>
    holds(
      { level: whole(1, 20), halvings: whole(0, 3), population: whole(10, 9000) },
      ({ level, halvings, population }) => {
        const inputs = { skill: "procurement", level, halvings, population };
        const { seconds } = answer(rules.task, inputs).result;
        const campaign = given([
          { type: "character.add", name: "Bo", adventurer: { procurement: level } },
          { type: "town.add", name: "Ur", population },
          { type: "search.queue", character: "Bo", town: "Ur", text: "rope", halvings },
          { type: "clock.advance", until: "next" },
        ]);
        expect(Math.abs(campaign.view().characters[0].lived - 3 * seconds)).toBeLessThanOrEqual(1);
      },
    ));

  test("the time that passes at home", () =>
    holds({ world: pick("faerie", "muspel"), stay: whole(1, 160) }, ({ world, stay, seed }) => {
      const { result, rolls } = roll(world === "faerie" ? rules.faerie : rules.muspel, {
        stay,
        seed,
      });
      // Beyond weeks, a campaign counts by its own calendar.
      fc.pre(world === "faerie" || rolls.length < 3);
      const { journeys } = given([
        { type: "character.add", name: "Bo" },
        { type: "journey.depart", world, characters: "Bo" },
        { type: "clock.advance", journey: world, by: stay },
        { type: "journey.return", faces: facesOf(rolls) },
      ]).view();
      expect(journeys[0].homeSeconds).toBe(Math.round(result.homeHours * 3600));
    }));
});
