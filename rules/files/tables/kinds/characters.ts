import * as v from "valibot";
import { type Field, type Fields, fieldText, optional, readField } from "../../../core/field.ts";
import type { Given } from "../../../core/inputs.ts";
import { Refusal, under } from "../../../core/refusal.ts";
import { characterFields } from "../../character-fields.ts";
import type { CharacterRow } from "../../contents.ts";
import { COMMAS, listColumn } from "../lists.ts";
import { defineTable, NOTE_ALIASES, SECRET_ALIASES, secretColumn } from "../table.ts";

// A row is flat, but a character has a sheet for each game, and the games share some headings.

const games = ["investigator", "magus", "adventurer"] as const;

type Game = (typeof games)[number];
type Magus = NonNullable<CharacterRow["magus"]>;
type Score = Magus["scores"][number];

function fieldsOf(game: Game): Fields {
  const { control } = characterFields[game];
  return control.kind === "group" ? control.fields : {};
}

function listOf<T>(
  field: Fields[string] | undefined,
  spell: (item: T) => string,
): Field<readonly T[]> {
  return listColumn(field as Field<readonly T[]>, { separator: COMMAS, spell });
}

const { int: magusInt, scores, languages: tongues, ...magus } = fieldsOf("magus");
const { int: adventurerInt, ...adventurer } = fieldsOf("adventurer");
const investigator = fieldsOf("investigator");

function scoresOf(kind: Score["kind"]): Field<readonly Score[]> {
  return listColumn(scores as Field<readonly Score[]>, {
    separator: COMMAS,
    spell: ({ subject, score }) => `${subject} ${score}`,
    details: ["xp"],
    fixed: { kind },
  });
}

/** Each game's columns. */
const sheets = {
  investigator: {
    ...investigator,
    languages: listOf<{ name: string; skill?: number }>(
      investigator.languages,
      ({ name, skill }) => (skill === undefined ? name : `${name} ${skill}`),
    ),
  },
  magus: {
    magusInt,
    ...magus,
    traits: listOf(magus.traits, String),
    arts: scoresOf("art"),
    knowledges: scoresOf("knowledge"),
    magusLanguages: listOf<Magus["languages"][number]>(
      tongues,
      ({ name, speak, scribe }) => `${name} ${speak}/${scribe}`,
    ),
  },
  adventurer: { ...adventurer, roles: listOf(adventurer.roles, String), adventurerInt },
} as Readonly<Record<Game, Fields>>;

/** Columns that stand for a field of another name, and take that column's cell if they are blank. */
const SHARED: Readonly<Record<string, string>> = {
  magusInt: "int",
  adventurerInt: "int",
  magusLanguages: "languages",
};
/** Sheets of any game have these, so they do not say which game it is. */
const COMMON = ["int", "languages", "str", "dex", "con", "traits"];

function gamesIn(cells: Given): Game[] {
  const has = (column: string): boolean => cells[column] !== undefined;
  const named = games.filter((game) =>
    Object.keys(sheets[game]).some((column) => has(column) && !COMMON.includes(column)),
  );
  if (named.length > 0) return named;
  if (!has("int")) return has("languages") ? ["investigator"] : [];
  const fix = "Add POW for an investigator, COM for a magus, or a level for an adventurer.";
  throw new Refusal("bad-input", "int", "Nothing in this row says which game it is for.", fix);
}

function readSheet(game: Game, cells: Given, unread: Set<string>): unknown {
  const sheet: Record<string, unknown> = {};
  for (const [column, field] of Object.entries(sheets[game])) {
    const name = SHARED[column] ?? column;
    const source = cells[column] === undefined && unread.has(name) ? name : column;
    if (cells[source] === undefined) continue;
    sheet[name] = under(source, () => readField(field, cells[source]));
    unread.delete(source);
  }
  const { arts = [], knowledges = [], ...rest } = sheet;
  if (game === "magus") rest.scores = [arts, knowledges].flat();
  return readField<unknown>(characterFields[game], rest);
}

function sheetCells(game: Game, sheet: Given): [string, string][] {
  const all = (sheet.scores ?? []) as readonly Score[];
  const values: Given = {
    ...sheet,
    arts: all.filter(({ kind }) => kind === "art"),
    knowledges: all.filter(({ kind }) => kind !== "art"),
  };
  return Object.entries(sheets[game]).flatMap(([column, field]) => {
    const value = values[SHARED[column] ?? column];
    return value === undefined ? [] : [[column, fieldText(field, value)]];
  });
}

/** Kept as text until the rest of the row has said which game's field is to read it. */
function deferred(field: Field<unknown>): Field<unknown> {
  return optional({ ...field, schema: v.string(), coerce: undefined, toText: undefined });
}

const sheetColumns = games.flatMap((game) => Object.entries(sheets[game]));
const { name, age, studyHours, note } = characterFields;

export const characters = defineTable<CharacterRow>()<Fields>({
  columns: {
    ...{ name, age, studyHours },
    ...Object.fromEntries(sheetColumns.map(([column, field]) => [column, deferred(field)])),
    ...{ note, secret: secretColumn },
  },
  aliases: {
    name: "character, character name, investigator, magus, reader, pc",
    studyHours: "hours of study a day, hours a day",
    pow: "power",
    edu: "education",
    int: "intelligence",
    sanity: "san",
    mythos: "cthulhu mythos, cm",
    languages: "language",
    com: "communication",
    arts: "scores",
    roles: "role",
    str: "strength",
    dex: "dexterity",
    con: "constitution",
    wis: "wisdom",
    cha: "charisma",
    note: NOTE_ALIASES,
    secret: SECRET_ALIASES,
  },

  toRow(cells, { ignore }) {
    const unread = new Set(
      sheetColumns.map(([column]) => column).filter((column) => column in cells),
    );
    const own = Object.entries(cells).filter(([column]) => !unread.has(column));
    const read = gamesIn(cells).map((game) => [game, readSheet(game, cells, unread)]);
    unread.forEach(ignore);
    return Object.fromEntries([...own, ...read]);
  },

  toCells: (character) => ({
    ...character,
    ...Object.fromEntries(
      games.flatMap((game) => (character[game] ? sheetCells(game, character[game]) : [])),
    ),
  }),
});
