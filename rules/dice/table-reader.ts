// Reads random tables as they are pasted from a blog, a PDF or a spreadsheet.
import { attempt, quote, Refusal } from "../core/refusal.ts";
import { formatNumber, plural } from "../core/words.ts";
import { oddsOf } from "./chances.ts";
import { Work } from "./distribution.ts";
import { type Dice, formatDice, type Range } from "./expression.ts";
import { refuse } from "./limits.ts";
import { parseDice } from "./notation.ts";
import { type Line, linesOf, rawLines, unquoted } from "./table-lines.ts";

export const tableLimits = {
  characters: 100_000,
  rows: 2000,
  tables: 50,
  rolls: 200,
  dice: 2000,
} as const;

export interface TableRow extends Range {
  readonly text: string;
  readonly chance: number;
}

export interface RandomTable {
  /** Empty if it has no heading. */
  readonly name: string;
  readonly dice: Dice;
  /** Whether its heading named the dice, or they follow from its rows. */
  readonly isNamed: boolean;
  /** On a table that runs from 0 or 00, the face that stands for it. */
  readonly zero?: number;
  /** Lowest first. */
  readonly rows: readonly TableRow[];
}

type Entry = Range & { text: string; readonly line: number };

const DIE = String.raw`\d*[dw](?:\d+|%|f\b)(?:!{1,2}(?=\))|[kd][hl]?\d+)?`;
const HEADING_DICE = new RegExp(
  String.raw`(?<![\w[])${DIE}(?:\s?[+-]\s?(?:${DIE}|\d+\b)|[x×*]\d+)*(?!\w)`,
  "i",
);
const ROLL_PHRASE = new RegExp(
  String.raw`[([]?(?:\broll(?: an?| on)?:? )?${HEADING_DICE.source}[)\]]?`,
  "i",
);
// The lookbehind tries each run of marks once, and not again from each of its characters.
const OUTER_MARKS = /^[\s\-–—:·,;[]+|(?<![\s\-–—:·,;#\]])[\s\-–—:·,;#\]]+$/g;
/** What a spreadsheet makes of `1-3`. */
const DATE =
  /^(?:\d\d?(?:-| (?=\w+ ·))(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)-\d\d|\d+([/-])\d\d?\1\d+)(?: ·|[,;])/i;

function tooLong(): never {
  const { rows, tables } = tableLimits;
  return refuse(
    "That is too long.",
    `Keep within ${tables} tables and ${formatNumber(rows)} lines.`,
  );
}

/** How a name in brackets is matched with a heading. */
export function tableKey(name: string): string {
  return name.toLowerCase().replace(/\s+/g, " ").trim();
}

/** `Weather` for `Roll 2d6: Weather` and for `Weather (2d6)`. */
function nameIn(heading: string): string {
  return unquoted(heading).replace(ROLL_PHRASE, "").replace(OUTER_MARKS, "").replace(/ +/g, " ");
}

function diceIn(heading: string): Dice | undefined {
  const named = HEADING_DICE.exec(heading)?.[0].replace(/d00$/i, "d100");
  return named === undefined ? undefined : parseDice(named);
}

/** Of the dice in a heading and the prose under it, those that reach the last row, or the first. */
function diceAbove(
  heading: readonly string[],
  last: Range | undefined,
  work: Work,
): Dice | undefined {
  const found = new RegExp(String.raw`${HEADING_DICE.source}\)?`, "gi");
  const named = heading.join("\n").match(found)?.slice(0, 8) ?? [];
  const reaches = (text: string): boolean =>
    attempt(() => oddsOf(diceIn(text) as Dice, work).max) === last?.to;
  return diceIn((named.length > 1 && named.find(reaches)) || (named[0] ?? ""));
}

/** A title such as `20 things in a pocket`, which counts the rows below it. */
function countsRows([first, ...rest]: readonly Line[]): boolean {
  if (!first?.range || first.whole !== `${first.range.from} ${first.text}`) return false;
  const [count, ranges] = [first.range.from, rest.flatMap(({ range }) => range ?? [])];
  return ranges[0]?.from === 1
    ? count > 2 && ranges.at(-1)?.to === count
    : count > 5 && rest.length === count && ranges.length === 0;
}

/** A whole table on one line, as in `d4: 1 Fog, 2 Rain, 3-4 Sun`, with each row on its own. */
function unrolled(lines: readonly Line[]): readonly Line[] {
  const [line, before] = [lines.at(-1), lines.slice(0, -1)];
  if (!line || before.length > 1 || before[0]?.range) return lines;
  const starts: [at: number, length: number, range: Range][] = [];
  for (const match of line.whole.matchAll(/(?<=^|\s)\(?(\d+)(?:[-–](\d+))?[.):]?\s/g)) {
    const from = Number(match[1]);
    if (from === (starts.at(-1)?.[2].to ?? 0) + 1)
      starts.push([match.index, match[0].length, { from, to: Number(match[2] ?? from) || 100 }]);
  }
  const title = line.whole.slice(0, starts[0]?.[0]).trim();
  if (starts.length < 3 || (title && (before[0] || !HEADING_DICE.test(title)))) return lines;
  if (starts.length > tableLimits.rows) tooLong();
  const rows = starts.map(([at, length, range], place) => {
    const whole = line.whole.slice(at, starts[place + 1]?.[0]).replace(/[,;]? $/, "");
    return { ...line, mark: undefined, range, whole, text: whole.slice(length) };
  });
  return [...(title ? [{ ...line, whole: title }] : before), ...rows];
}

/** Refuses rows that would be read with other odds than their author meant. */
function checkRows(lines: readonly Line[]): void {
  const dated = lines.find(({ whole }) => DATE.test(whole));
  const hasTotals = lines.some(({ whole, range }) => range && !DATE.test(whole));
  if (dated && (hasTotals || /^\S+ ·/.test(dated.whole)))
    refuse(
      `Line ${dated.number} starts with a date, which a spreadsheet made of a range.`,
      "Format that column as text, and type the range again.",
    );
  const scattered = lines.find(
    ({ whole, range }) => range?.from === range?.to && /^\d+(?:, ?\d\d?){2,}[.):]? /.test(whole),
  );
  if (scattered)
    refuse(
      `Line ${scattered.number} lists totals that do not follow on.`,
      "Give each a row of its own.",
    );
  const shares = lines.flatMap(({ whole }) => /^\d+(?=%)/.exec(whole) ?? []).map(Number);
  if (shares.length > 1 && shares.reduce((sum, share) => sum + share) === 100)
    refuse("The rows have percentages in place of totals.", "Write ranges, as in 01-50 and 51-00.");
}

/** Whether numbers in front of the lines are totals, and not counts as in `3 goblins`. */
function areNumbered(lines: readonly Line[]): boolean {
  const ranges = lines.flatMap(({ range }) => range ?? []);
  const following = ranges.filter((range, at) => range.to + 1 === ranges[at + 1]?.from).length;
  // A count is a bare number and a space.
  const totals = lines.filter(
    ({ range, whole, text }) => range && whole !== `${range.from} ${text}`,
  ).length;
  if (2 * totals >= lines.length || (totals > 0 && following > 0)) return true;
  if (lines.some(({ mark }) => mark === "item"))
    return following > 0 && following === ranges.length - 1 && ranges[0]?.from === 1;
  return following > 1 || ranges.length >= Math.max(lines.length - 1, Math.min(2, lines.length));
}

/** Whether the first of some unnumbered lines is their heading, and not a row such as `2d6 goblins`. */
function isHeading([first, ...rest]: readonly Line[], work: Work): boolean {
  if (!first || first.mark === "item" || rest.length === 0) return false;
  if (first.whole.endsWith(":") || rest.every(({ mark }) => mark === "item")) return true;
  const isApart = rest.length > 1 && rest.every((line, at) => line.isAfterBlank === (at === 0));
  if (isApart && !/^\d|[.!?]$/.test(first.whole)) return true;
  const dice = attempt(() => diceIn(first.whole));
  if (!dice || dice instanceof Refusal) return false;
  const isCount = ({ whole }: Line): boolean => /^\d+d\d+ [a-z]/.test(whole);
  if (isCount(first) && rest.some(isCount)) return false;
  if (oddsOf(dice, work).values.length === rest.length) return true;
  return (
    /^roll\b|^d\d|\)$|^\S+$/i.test(first.whole) &&
    !rest.some(({ whole }) => HEADING_DICE.test(whole))
  );
}

/** A PDF gives a table in columns as `1 Fog 4 Hail`, where each line's later number follows the last. */
function splitColumns(entries: readonly Entry[]): readonly Entry[] {
  let next = (entries.at(-1)?.to ?? 0) + 1;
  const [left, right]: [Entry[], Entry[]] = [[], []];
  for (const entry of entries) {
    const start = new RegExp(String.raw`\s0?${next}(?:[-–](\d+))?[.):]?\s(?=\p{Lu}|\d+d\d)`, "u");
    const match = start.exec(entry.text);
    if (!match) break;
    const to = match[1] ? Number(match[1]) || 100 : next;
    left.push({ ...entry, text: entry.text.slice(0, match.index) });
    right.push({ ...entry, from: next, to, text: entry.text.slice(match.index + match[0].length) });
    next = to + 1;
  }
  // Only the last column may be a row short. Fewer than three could be chance.
  if (right.length < Math.max(3, entries.length - 1)) return entries;
  const later = right.length === entries.length && next <= 100 ? splitColumns(right) : right;
  return [...left, ...entries.slice(left.length), ...later];
}

function numberedEntries(lines: readonly Line[]): Entry[] {
  const rows: (Range & { parts: string[]; line: number })[] = [];
  // Unless earlier rows have several paragraphs, one after the last is the post going on.
  const apart = lines.findIndex(
    (line, at) => !line.range && line.isAfterBlank && lines[at - 1]?.text,
  );
  if (apart > lines.findLastIndex(({ range }) => range))
    refuse(
      `Line ${lines[apart]?.number} comes after the last row, and has no number.`,
      "Take it out, join it to that row, or put # before it to start another table.",
    );
  for (const { range, text, number } of lines) {
    const parts = rows.at(-1)?.parts ?? [];
    // A PDF breaks a long row over lines, and a word with it.
    const isBroken = /[a-z]-$/.test(parts.at(-1) ?? "") && /^[a-z]/.test(text);
    if (range) rows.push({ ...range, parts: [text], line: number });
    else parts.push(isBroken ? text : ` ${text}`);
  }
  const entries = rows.map(({ from, to, line, parts }) => ({
    from,
    to,
    line,
    text: parts.join("").trim(),
  }));
  // `6-` on the first row alone is "6 or less". On every row it is only a dash.
  const [first, second] = lines
    .filter(({ range }) => range)
    .map(({ whole }) => /^\d+[-−]\s/.test(whole));
  if (first && !second && entries[0] && entries[0].to > 1) entries[0].from = -Infinity;
  // Markdown numbers a list whose items all say `1.`
  if (entries.every(({ from, to }) => from === 1 && to === 1))
    return entries.map((entry, at) => ({ ...entry, from: at + 1, to: at + 1 }));
  const highest = Math.max(...entries.map(({ to }) => to));
  // After 9 or 99, a last row of 0 or 00 is the die's highest face.
  return entries.map((entry, at) =>
    entry.to === 0 && at > 0 && at === entries.length - 1 && /^9+$/.test(`${highest}`)
      ? { ...entry, from: highest + 1, to: highest + 1 }
      : entry,
  );
}

/** The dice that a table with these rows is usually rolled with. */
function diceFor(entries: readonly Entry[]): string {
  const ends = entries.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  if (ends.length < 2 * entries.length || low < 0)
    refuse(
      "The table's rows do not say which die it takes.",
      "Name it in a heading, as in Reactions (2d6).",
    );
  if ((low === 11 && high === 66) || (low === 111 && high === 666)) return `d${high}`;
  if (low === 0) return /^9+$/.test(`${high}`) ? `d${high + 1}` : `${plainDie(high + 1)}-1`;
  return low > 1 && [4, 6, 8, 10, 12, 20].includes(high / low)
    ? `${low}d${high / low}`
    : plainDie(high);
}

/** A die with this many sides, where `d66` would be digits. */
function plainDie(sides: number): string {
  return sides === 66 || sides === 666 ? `(1d${sides / 6}-1)*6+1d6` : `1d${sides}`;
}

/** `4`, `1–3`, `12+` */
export function formatTotals({ from, to }: Range): string {
  return from === to
    ? `${from}`
    : to === Infinity
      ? `${from}+`
      : from === -Infinity
        ? `${to} or less`
        : `${from}–${to}`;
}

function withChances(
  entries: readonly Entry[],
  dice: Dice,
  work: Work,
): Pick<RandomTable, "rows" | "zero"> {
  const sorted = entries.toSorted((a, b) => a.from - b.from || 0);
  const { values, chances, min, max } = oddsOf(dice, work);
  work.spend(20 * values.length);
  const zero =
    sorted[0]?.from === 0 && min === 1 && sorted.at(-1)?.to === max - 1 ? max : undefined;
  const gap = (from: number, to: number): never =>
    refuse(
      `No row has ${formatTotals({ from, to })} on ${formatDice(dice)}.`,
      "Add a row or widen one, or name other dice in a heading.",
    );
  const totals = values.map(
    (value, at) => [value === zero ? 0 : value, chances[at] as number] as const,
  );
  if (zero) totals.unshift(totals.pop() as (typeof totals)[number]);
  let next = 0;
  const rows = sorted.map(({ from, to, text, line }, at) => {
    const before = sorted[at - 1];
    if (from > to)
      refuse(`Line ${line} runs backwards, from ${from} to ${to}.`, "Put the lower number first.");
    if (before && before.to >= from)
      refuse(
        `Lines ${before.line} and ${line} overlap at ${formatTotals({ from, to: Math.min(to, before.to) })}.`,
        "Give each total to one row, and put # before the heading of another table.",
      );
    const missed = totals[next]?.[0] ?? Infinity;
    if (missed < from) gap(missed, Math.min(from - 1, max));
    // Rows past the dice are there for modifiers, and so follow on. One that does not is a stray line.
    if (before && from > max && from > before.to + 1)
      refuse(
        `Line ${line} starts with ${from}, which ${formatDice(dice)} cannot roll.`,
        "Correct it, or join it to the line above.",
      );
    if (text === "")
      refuse(`Line ${line} has a number and no text.`, "Write the row, or take it out.");
    let chance = 0;
    while (next < totals.length && (totals[next]?.[0] as number) <= to)
      chance += totals[next++]?.[1] as number;
    return { from, to, text: unquoted(text), chance };
  });
  if (next < totals.length) gap(totals[next]?.[0] as number, zero ? zero - 1 : max);
  return { rows, zero };
}

function tableOf(section: readonly Line[], work: Work): RandomTable {
  const lines = unrolled(section);
  checkRows(lines);
  const marked = lines.findLastIndex(({ mark }) => mark === "heading") + 1 || +countsRows(lines);
  const isNumbered = areNumbered(lines.slice(marked));
  const first = isNumbered
    ? lines.findIndex(({ range }, at) => range && at >= marked)
    : marked || +isHeading(lines, work);
  const [heading, body] = [lines.slice(0, first).map(({ whole }) => whole), lines.slice(first)];
  if (first < 0 || body.length === 0)
    refuse("The table has no rows.", "Put each on a line of its own.");
  const named = diceAbove(heading, body.findLast(({ range }) => range)?.range, work);
  // A PDF repeats the heads of its columns on each page.
  const heads = new Set(heading);
  let entries: readonly Entry[];
  if (isNumbered) {
    entries = numberedEntries(body.filter(({ range, whole }) => range || !heads.has(whole)));
    // Rows that already fill their dice have no second column, whatever numbers they hold.
    const columns = splitColumns(entries);
    if (columns !== entries && !(named && oddsOf(named, work).max === entries.at(-1)?.to))
      entries = columns;
  } else {
    const faces = named ? oddsOf(named, work).values : body.map((_, at) => at + 1);
    if (faces.length !== body.length)
      refuse(
        `${formatDice(named as Dice)} has ${plural(faces.length, "total")}, and the table ${plural(body.length, "row")}.`,
        "Number the rows, or take the dice out of the heading.",
      );
    entries = body.map(({ whole, number }, at) => ({
      from: faces[at] as number,
      to: faces[at] as number,
      text: whole,
      line: number,
    }));
  }
  const dice = named ?? parseDice(diceFor(entries));
  return {
    name: heading.map(nameIn).find((name) => name) ?? "",
    dice,
    isNamed: !!named,
    ...withChances(entries, dice, work),
  };
}

/** Each table's lines, with its titles marked as headings. */
function sectionsOf(lines: readonly Line[], typed: string): Line[][] {
  const wanted = new Set(
    Array.from(typed.matchAll(/\[([^\][]+)\]/g), ([, name = ""]) => tableKey(name)),
  );
  const sections: Line[][] = [];
  // What the latest table has so far: any line under its heading, and its highest numbered row.
  let [hasBody, highest] = [true, -Infinity];
  const startsAgain = ({ range }: Line): boolean => !!range && range.from <= highest;
  const isTitle = ({ range, mark, whole, isAfterBlank }: Line, at: number): boolean => {
    if (range || mark) return mark === "heading" || mark === "columns";
    if (!whole.includes("[") && wanted.has(tableKey(nameIn(whole)))) return true;
    return isAfterBlank && (whole.endsWith(":") || lines.slice(at + 1, at + 3).some(startsAgain));
  };
  lines.forEach((line, at) => {
    const isHead = isTitle(line, at);
    // Prose may come between a title and the heads of the columns.
    const isNew = isHead && hasBody && (line.mark !== "columns" || highest > -Infinity);
    if (at === 0 || isNew) {
      sections.push([]);
      [hasBody, highest] = [false, -Infinity];
    }
    sections.at(-1)?.push(isHead ? { ...line, mark: "heading" } : line);
    hasBody ||= !isHead;
    highest = Math.max(highest, line.range?.to ?? -Infinity);
  });
  return sections;
}

/** The same tables for a store that keeps no blank lines: a title that stood apart gets a `#`. */
export function withoutBlanks(typed: string): string {
  if (!/\n\s*\n/.test(typed.trim())) return typed;
  const tables = readTables(typed);
  const raw = rawLines(typed);
  sectionsOf(linesOf(typed, tableLimits.rows), typed).forEach(([title, next], at) => {
    const isApart = at > 0 || (tables[0].name && !next?.range && next?.isAfterBlank);
    if (title && isApart)
      raw[title.number - 1] = `${raw[title.number - 1]}`.replace(/^(?!\s*[#|])/, "# ");
  });
  return raw.join("\n");
}

/**
 * Every table in some text. The first is the one to roll on.
 * @example readTables("1-3 Fog\n4 Rain")[0].rows[0].chance // 0.75
 */
export function readTables(typed: string): [RandomTable, ...RandomTable[]] {
  const { rows, tables } = tableLimits;
  const lines = linesOf(typed, rows);
  const [first = [], ...others] = lines.length > rows ? tooLong() : sectionsOf(lines, typed);
  if (others.length >= tables) tooLong();
  const work = new Work();
  if (others.length === 0) return [tableOf(first, work)];
  const keys = new Set<string>();
  const read = (section: Line[]): RandomTable => {
    const table = attempt(() => tableOf(section, work));
    const title = quote(nameIn(section[0]?.whole ?? ""));
    if (table instanceof Refusal) refuse(`In ${title}: ${table.reason}`, table.fix);
    if (keys.size === keys.add(tableKey(table.name)).size)
      refuse(`Two tables are named ${title}.`, "Rename one.");
    return table;
  };
  return [read(first), ...others.map(read)];
}
