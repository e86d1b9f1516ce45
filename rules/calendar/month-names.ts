import { suggestName } from "../core/inputs.ts";
import { quote, Refusal } from "../core/refusal.ts";
import type { Calendar } from "./calendar.ts";
import type { Feast } from "./definition.ts";

/** Text without the case, accents and punctuation that people type differently. */
export function plain(text: string): string {
  if (/^[\w#]+( [\w#]+)*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, "")
    .replace(/[−‐-—]/g, "-")
    .replace(/( [a-z])\.(?=[a-z]\b)/g, "$1")
    .replace(/[\s,.]+/g, " ")
    .trim();
}

export interface Named {
  readonly name: string;
  readonly month: number;
  /** An index into the definition's extra days, where the name is one of theirs. */
  readonly extra?: number;
  readonly feast?: Feast;
}

function namesIn({ definition: { months, extraDays = [] } }: Calendar): Named[] {
  return [
    ...months.map(({ name }, index) => ({ name: plain(name), month: index + 1 })),
    ...extraDays.flatMap(({ name, month }, extra) =>
      name ? { name: plain(name), month, extra } : [],
    ),
  ];
}

const knownNames = new WeakMap<Calendar, readonly Named[]>();

/** The months or days that have this name, or else whose names begin with it. */
export function named(calendar: Calendar, typed: string): readonly Named[] {
  const names = knownNames.get(calendar) ?? namesIn(calendar);
  knownNames.set(calendar, names);
  const exact = names.filter(({ name }) => name === typed);
  if (exact.length > 0 || !/\p{L}/u.test(typed)) return exact;
  // A feast is known only by its whole name, so that Martinmas leaves "Mar" to March.
  const feasts = (calendar.definition.feasts ?? []).filter(({ name }) => plain(name) === typed);
  if (feasts.length > 0) return feasts.map((feast) => ({ name: typed, month: feast.month, feast }));
  return names.filter(({ name }) => name.startsWith(typed));
}

export function refuseMonth(calendar: Calendar, typed: string): never {
  const names = calendar.definition.months.map(({ name }) => name);
  const fix = suggestName(typed, names, `Give one of the calendar's, such as ${quote(names[0])}.`);
  throw new Refusal("bad-input", "", `There is no month ${quote(typed)}.`, fix);
}

/** A month's place in the definition, from its number or its name. */
export function readMonth(calendar: Calendar, typed: string): number {
  if (/^\d+$/.test(typed)) return Number(typed);
  const [found, other] = named(calendar, plain(typed)).filter(
    ({ extra, feast }) => extra === undefined && !feast,
  );
  if (other)
    throw new Refusal(
      "bad-input",
      "",
      `${quote(typed)} could mean more than one month.`,
      "Give its number.",
    );
  return found?.month ?? refuseMonth(calendar, typed);
}
