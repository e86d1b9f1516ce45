import leven from "leven";
import { quote, Refusal } from "../../core/refusal.ts";
import { fileLimits } from "../limits.ts";
import { columnLetter, isBlank, place, type RawCell, type RawGrid, shown } from "./grid.ts";
import { headingOf, type TableFormat } from "./table.ts";

/** How far down a header may be, under titles and notes. Blank rows do not count. */
const HEADER_ROWS = 20;
const LONGEST_HEADING = 100;
const BRACKETED = /\s*[([]([^()[\]]*)[)\]]\s*$/;

export interface Header {
  readonly row: number;
  /** For each cell of the row, the column that it names. */
  readonly names: readonly (string | undefined)[];
  /** How many columns it names. */
  readonly known: number;
  /** Whether it has the columns that its table cannot do without. */
  readonly complete: boolean;
}

function plain(heading: RawCell | undefined): string {
  return shown(heading).slice(0, LONGEST_HEADING).normalize("NFKC").toLowerCase();
}

function squeezed(heading: string): string {
  return heading.replace(/[^\p{L}\p{N}]/gu, "");
}

/** `minutes` for `Length (minutes)`. */
export function unitOf(heading: RawCell | undefined): string | undefined {
  return BRACKETED.exec(plain(heading))?.[1]?.trim();
}

/** A way to head a column, as it is compared, and the column. */
type Heading = readonly [spelling: string, name: string];

function headingsIn(aliases: TableFormat["aliases"]): Heading[] {
  return Object.entries(aliases).flatMap(([name, words]) =>
    (words?.split(",") ?? []).map((alias): Heading => [squeezed(alias), name]),
  );
}

const knownHeadings = new WeakMap<TableFormat, readonly Heading[]>();

/** In order of claim: every column's own name comes before any other word for one. */
function headingsOf(table: TableFormat): readonly Heading[] {
  const headings = knownHeadings.get(table) ?? [
    ...Object.keys(table.columns).map((name): Heading => [name.toLowerCase(), name]),
    ...headingsIn(table.aliases),
  ];
  knownHeadings.set(table, headings);
  return headings;
}

/** Where each spelling first stands in a row. A cell counts with and without a closing bracket. */
export type Spellings = ReadonlyMap<string, number>;

function bare(cell: RawCell | undefined): string {
  return squeezed(plain(cell).replace(BRACKETED, ""));
}

function spellingsOf(cells: readonly RawCell[]): Spellings {
  const spellings = new Map<string, number>();
  const bracketed: number[] = [];
  const offer = (spelling: string, column: number): unknown =>
    spellings.has(spelling) || spellings.set(spelling, column);
  for (const [column, cell] of cells.slice(0, fileLimits.columns).entries()) {
    if (typeof cell !== "string" || cell.length > LONGEST_HEADING || /^\d*$/.test(cell)) continue;
    offer(squeezed(plain(cell)), column);
    if (/[)\]）］]\s*$/.test(cell)) bracketed.push(column);
  }
  for (const column of bracketed) offer(bare(cells[column]), column);
  return spellings;
}

/** The rows among which a header may be, by their place. */
export function openingOf({ rows }: RawGrid): Map<number, Spellings> {
  const opening = new Map<number, Spellings>();
  for (let row = 0; row < rows.length && opening.size < HEADER_ROWS; row++) {
    const cells = rows[row] ?? [];
    if (!cells.every(isBlank)) opening.set(row, spellingsOf(cells));
  }
  return opening;
}

/** The row that names the most of a table's columns. */
export function findHeader(opening: ReadonlyMap<number, Spellings>, table: TableFormat): Header {
  const [key = ""] = Object.keys(table.columns);
  let best: Header = { row: 0, names: [], known: 0, complete: false };
  for (const [row, spellings] of opening) {
    const names: (string | undefined)[] = [];
    let known = 0;
    const first = Object.entries(table.aliasesBeside ?? {}).flatMap(([heading, aliases]) =>
      spellings.has(squeezed(heading)) ? headingsIn(aliases) : [],
    );
    for (const [spelling, name] of [...first, ...headingsOf(table)]) {
      const column = spellings.get(spelling);
      if (column === undefined || names[column] || names.includes(name)) continue;
      names[column] = name;
      known++;
    }
    // A title such as "Rumours" gives way to the header "Rumour" below it.
    const truer = known === best.known && spellings.has(key) && !opening.get(best.row)?.has(key);
    if (known <= best.known && !(truer && known === 1)) continue;
    const complete =
      names.includes(key) && (table.needs?.some((name) => names.includes(name)) ?? true);
    best = { row, names, known, complete };
  }
  return best;
}

/** Short names lie close to ordinary words (CON and COM, page and age), so they get less room. */
function isSlip(typed: string, known: string): boolean {
  const distance = leven(typed, known);
  const swapped = distance === 2 && [...typed].sort().join() === [...known].sort().join();
  if (swapped || distance > 2) return swapped;
  if (known.length >= 8) return true;
  return distance === 1 && (known.length > 4 || (known.length === 4 && typed[0] === known[0]));
}

/** Refuses a column that is named twice, or one whose name looks like a slip of the pen. */
export function checkHeader(grid: RawGrid, { row, names }: Header, table: TableFormat): void {
  const cells = grid.rows[row] ?? [];
  const typings = cells.slice(0, fileLimits.columns).map(bare);
  for (const [column, typed] of typings.entries()) {
    if (names[column] || isBlank(cells[column])) continue;
    const where = place(grid, row, column);
    const twin = typings.findIndex((other, at) => other === typed && names[at]);
    if (twin >= 0) {
      const reason = `${quote(shown(cells[column]))} and column ${columnLetter(twin)} both give the ${names[twin]}.`;
      throw new Refusal("bad-input", where, reason, "Delete or rename one of them.");
    }
    for (const [known, meant] of headingsOf(table)) {
      // A slip for one of the looser aliases is more likely an ordinary word.
      const telling = known === meant.toLowerCase() || known.length >= 8;
      if (!telling || names.includes(meant) || !isSlip(typed, known)) continue;
      const fix = `Did you mean "${headingOf(meant)}"? If it is something else, give it a less similar name.`;
      const reason = `There is no column ${quote(shown(cells[column]))}.`;
      throw new Refusal("unknown-input", where, reason, fix);
    }
  }
}
