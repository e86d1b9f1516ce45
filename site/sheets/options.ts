import { calendarLimits } from "../../rules/calendar/definition.ts";
import { type Field, type Input, optional } from "../../rules/core/field.ts";
import { quote, Refusal } from "../../rules/core/refusal.ts";
import {
  choiceField,
  flagField,
  numberField,
  textField,
  wholeField,
} from "../../rules/core/scalars.ts";
import { type SystemId, systems } from "../../rules/core/systems.ts";
import { formatNumber } from "../../rules/core/words.ts";
import { MM, type Size } from "./page.ts";

/** Jobs past these are refused before any layout. */
export const limits = {
  cards: 2000,
  months: 600,
  /** A note counts once for each day on which it is printed. */
  entries: 50_000,
  cells: 20_000,
  characters: 2_000_000,
  /** Ten years of weekly play come to about half of this. */
  "characters of a journal": 8_000_000,
};

export const papers = {
  a4: { width: 595, height: 842 },
  letter: { width: 612, height: 792 },
};

export const cardSizes = new Map<string, Size>([
  ["poker", { width: 180, height: 252 }],
  ["tarot", { width: 198, height: 342 }],
  ["index", { width: 216, height: 360 }],
]);

/** A named size, or one such as `3.5x5in` or `63 × 88 mm`. */
export function cardSizeOf(text: string): Size {
  const named = cardSizes.get(text.toLowerCase());
  if (named) return named;
  const fix = "Give poker, tarot, index, or a size such as 3.5x5in or 63x88mm.";
  const written = /^([\d.]+) ?[x×] ?([\d.]+) ?(in|mm)$/i.exec(text.replaceAll(",", "."));
  const unit = written?.[3]?.toLowerCase() === "in" ? 72 : MM;
  const [width, height] = [Number(written?.[1]) * unit, Number(written?.[2]) * unit];
  if (Math.min(width, height) >= 50 * MM) return { width, height };
  const fault = width * height >= 0 ? "has a side under 50 mm" : "is not a card size";
  throw new Refusal("bad-input", "size", `${quote(text)} ${fault}.`, fix);
}

export function choice<const T extends string>(label: string, ...options: [T, string][]): Field<T> {
  const listed = options.map(([value, name]) => ({ value, label: name }));
  return choiceField({ label, options: listed, default: options[0]?.[0] });
}

function millimetres(label: string, help: string, min: number): Field<number> {
  return numberField({ label, help, min, max: 10, unit: "mm", default: 0, advanced: true });
}

const common = {
  audience: choice("For", ["player", "Players"], ["gm", "The GM"]),
  paper: choice("Paper", ["a4", "A4"], ["letter", "Letter"]),
};

export const unmarkedFields = {
  showUnmarked: flagField({ label: "Let players see rows that are not marked as secret or open" }),
};

const cards = {
  size: textField({
    label: "Card size",
    help: "Poker, tarot, index, or your own, such as 3.5x5in.",
    max: 30,
    default: "poker",
  }),
  backs: choice("Backs", ["none", "None"], ["duplex", "Duplex"], ["fold", "Folded"]),
  flip: choice("Duplex turns on", ["long", "Long edge"], ["short", "Short edge"]),
  bleed: millimetres("Bleed", "Spare paper round each card.", 0),
  offsetX: millimetres("Move backs right", "For duplex. Less than 0 moves them left.", -10),
  offsetY: millimetres("Move backs down", "For duplex. Less than 0 moves them up.", -10),
  testPage: flagField({ label: "Print a duplex test page instead", advanced: true }),
};

const orientation = optional(
  choice("Way up", ["portrait", "Portrait"], ["landscape", "Landscape"]),
);

const calendar = {
  layout: choice("A page holds", ["month", "A month"], ["year", "A year"]),
  year: optional(
    wholeField({ label: "Year", min: -calendarLimits.year, max: calendarLimits.year }),
  ),
  month: optional(
    textField({
      label: "First month",
      help: "Its name or number.",
      max: calendarLimits.nameLength,
    }),
  ),
  months: optional(
    wholeField({
      label: "Months",
      help: "How many. If left out, to the end of the year.",
      min: 1,
      max: limits.months,
    }),
  ),
};

const dates = {
  from: optional(
    textField({ label: "From", help: "A date in the game, to print only a part.", max: 200 }),
  ),
  to: optional(textField({ label: "To", help: "The last date in the game.", max: 200 })),
};

const units = choice("Weather in", ["metric", "°C and mm"], ["imperial", "°F and inches"]);

/** The systems that have a reference page: all that come from a post. */
export const referenced = (Object.keys(systems) as SystemId[]).filter((id) => systems[id].source);

const system = optional(
  choice("System", ...referenced.map((id): [SystemId, string] => [id, systems[id].title])),
);

export const optionFields = {
  ...common,
  ...unmarkedFields,
  ...cards,
  orientation,
  ...calendar,
  ...dates,
  units,
  system,
};

export type Options = Input<typeof optionFields>;

export type Audience = Options["audience"];

// The options of each kind of sheet.
export const cardFields = { ...common, ...cards };
export const gridFields = { ...common, orientation };
export const calendarFields = { ...common, ...unmarkedFields, orientation, ...calendar };
const { layout: _, ...months } = calendar;
export const almanacFields = { ...common, ...months, units };
export const journalFields = { ...common, ...dates };
export const referenceFields = { ...common, system };

/** The paper, the way up that was asked for or else the sheet's `usual` one. */
export function pageSize(options: Options, usual: "portrait" | "landscape"): Size {
  const { width, height } = papers[options.paper];
  const upright = (options.orientation ?? usual) === "portrait";
  return upright ? { width, height } : { width: height, height: width };
}

export function checkLimit(count: number, what: keyof typeof limits): void {
  if (count <= limits[what]) return;
  const reason = `This job has more than ${formatNumber(limits[what])} ${what}, which is the limit.`;
  throw new Refusal("too-large", "", reason, "Print it in parts.");
}
