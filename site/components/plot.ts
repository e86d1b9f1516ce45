import type { OddsFigure, Points } from "../../rules/core/figure.ts";
import { formatAmount } from "./amounts.ts";

/** A chance exactly, at least and at most: the three readings of a chart. */
type Chances = [number, number, number];

/** An outcome, with its chances in each series. */
interface Outcome {
  readonly value: number;
  readonly chances: readonly Chances[];
}

/**
 * One outcome, or a run of close ones; `x` and `width` are shares of the axis. On a log scale an
 * outcome stands for everything above the one before it, so `from` itself is not included.
 */
export interface Column {
  readonly x: number;
  readonly width: number;
  readonly from: number;
  to: number;
  readonly chances: readonly Chances[];
}

/** One of several series. Its dashes and its marker tell it from the others without colour. */
export interface PlotLine {
  readonly name: string;
  readonly dash: readonly number[];
  /** The corners of its marker, around the origin. */
  readonly marker: readonly (readonly [number, number])[];
  /** `x` is a share of the axis, and `y` of the highest chance. */
  readonly points: readonly { readonly x: number; readonly y: number; readonly marked: boolean }[];
}

const LINE_STYLES: readonly Pick<PlotLine, "dash" | "marker">[] = [
  {
    dash: [],
    marker: [
      [-3, -3],
      [3, -3],
      [3, 3],
      [-3, 3],
    ],
  },
  {
    dash: [6, 3],
    marker: [
      [0, -5],
      [4.5, 3],
      [-4.5, 3],
    ],
  },
  {
    dash: [1.5, 2.5],
    marker: [
      [0, -5],
      [3.5, 0],
      [0, 5],
      [-3.5, 0],
    ],
  },
  {
    dash: [8, 3, 1.5, 3],
    marker: [
      [0, 5],
      [4.5, -3],
      [-4.5, -3],
    ],
  },
];
const MOST_MARKERS = 12;
/** Past this many steps, a chart of totals leaves off each tail that holds less than `TAIL`. */
const WIDE = 30;
const TAIL = 0.0005;
// Round spans from a second to a millennium, in hours.
const SPANS = [1 / 3600, 1 / 60, 1 / 6, 1, 6, 24, 168, 1680, 8760, 87_600, 876_000, 8_760_000];

export function readingsOf({ log }: OddsFigure): string[] {
  return log ? ["Between", "More than", "At most"] : ["Exactly", "At least", "At most"];
}

export function seriesOf({
  name = "",
  points,
  compared = [],
}: OddsFigure): { name: string; points: Points }[] {
  return [{ name, points }, ...compared];
}

function outcomesOf(figure: OddsFigure): Outcome[] {
  const series = seriesOf(figure).map(({ points }) => ({ points, next: 0, below: 0 }));
  const values = new Set(series.flatMap(({ points }) => points.map(({ value }) => value)));
  return [...values]
    .sort((a, b) => a - b)
    .map((value) => ({
      value,
      chances: series.map((each): Chances => {
        const point = each.points[each.next];
        const chance = point?.value === value ? point.chance : 0;
        if (point?.value === value) each.next++;
        // The figure may leave off a long tail, so "at least" is counted down from certainty.
        const atLeast = point ? Math.max(point.chance, 1 - each.below) : 0;
        each.below += chance;
        return [chance, atLeast, each.below > 1 - 1e-12 ? 1 : each.below];
      }),
    }));
}

/** Without this, the totals of 100d6 or of a stress die would be a spike on an empty axis. */
function withoutTails(outcomes: Outcome[]): Outcome[] {
  const likely = outcomes.filter(({ chances }) =>
    chances.some(([, atLeast, atMost]) => Math.min(atLeast, atMost) >= TAIL),
  );
  // A flat die has no tails, however small each of its chances is.
  const highest = outcomes.reduce((most, { chances }) => Math.max(most, chances[0]?.[0] ?? 0), 0);
  const hasTails = [outcomes[0], outcomes.at(-1)].some((end) =>
    end?.chances.every(([chance]) => chance < highest / 100),
  );
  return outcomes.length > WIDE && hasTails ? likely : outcomes;
}

export function highestChance(columns: readonly Column[], reading: number): number {
  return Math.max(
    1e-9,
    ...columns.flatMap(({ chances }) => chances.map((each) => each[reading] as number)),
  );
}

/** The lines of a figure that compares several series. */
export function linesOf(
  figure: OddsFigure,
  columns: readonly Column[],
  reading: number,
): PlotLine[] {
  const top = highestChance(columns, reading);
  return seriesOf(figure).map(({ name }, series) => {
    // A line joins the totals that can come up, and does not drop to nothing between them.
    const drawn = columns.filter(({ chances }) => reading > 0 || chances[series]?.[0]);
    const every = Math.ceil(drawn.length / MOST_MARKERS);
    const points = drawn.map(({ x, width, chances }, at) => ({
      x: x + width / 2,
      y: (chances[series]?.[reading] as number) / top,
      // Staggered, so that lines which coincide do not hide each other's markers.
      marked: at % every === series % every,
    }));
    return { ...(LINE_STYLES[series] as PlotLine), name, points };
  });
}

export interface Plot {
  readonly columns: Column[];
  readonly ticks: [x: number, value: number][];
  /** What the axis measures, and anything else that it takes to read it. */
  readonly caption: string;
}

/** Where a chart's columns and the marks on its axis go. */
export function plot(figure: OddsFigure, mostColumns = 100): Plot {
  const all = outcomesOf(figure);
  const outcomes = figure.unit === "number" && !figure.log ? withoutTails(all) : all;
  const log = figure.log && (outcomes[0]?.value ?? 0) > 0;
  const places = outcomes.map(({ value }) => (log ? Math.log(value) : value));
  const low = places[0] ?? 0;
  const range = (places.at(-1) ?? 0) - low;
  const closest = places.reduce((least, place, at) => {
    return Math.min(least, place - (places[at - 1] ?? -Infinity));
  }, range || 1);
  // Evenly spaced outcomes go the same number to each column, or the chart would be ragged.
  const step = log
    ? Math.max(closest, range / 48)
    : closest * Math.max(1, Math.ceil(range / closest / mostColumns));
  const slotOf = (place: number): number => Math.floor((place - low) / step + 1e-6);
  const width = 1 / (slotOf(low + range) + 1);
  const columns: Column[] = [];
  outcomes.forEach(({ value, chances }, at) => {
    const x = slotOf(places[at] as number) * width;
    const last = columns.at(-1);
    if (last?.x === x) {
      last.to = value;
      last.chances.forEach((sums, series) => {
        const [exactly, , atMost] = chances[series] as Chances;
        sums[0] += exactly;
        sums[2] = atMost;
      });
    } else
      columns.push({
        x,
        width,
        from: log ? (last?.to ?? 0) : value,
        to: value,
        chances,
      });
  });

  const marks: [number, number][] =
    log && figure.unit === "span"
      ? SPANS.map((span) => [((Math.log(span) - low) / step + 1) * width, span])
      : [];
  const round = marks.filter(([x]) => x > 0 && x < 1);
  const candidates: [number, number][] =
    round.length > 1
      ? round
      : columns.map(({ x, from, to }) => (log ? [x + width, to] : [x + width / 2, from]));
  // Far enough apart for the longest label, on a phone.
  const letters = Math.max(
    ...candidates.map(([, value]) => formatAmount(value, figure.unit).length),
  );
  const apart = 0.04 + letters * 0.022;
  let taken = -1;
  const ticks = candidates.filter(([x]) => {
    // A label at either end is set inwards from its place.
    const middle = x + (x < 0.03 ? 0.01 : x > 0.93 ? -0.01 : 0) * letters;
    if (middle - taken < apart) return false;
    taken = middle;
    return true;
  });
  const notes = [
    figure.axis,
    log && "on a log scale",
    !log &&
      figure.unit === "number" &&
      step > closest &&
      `in steps of ${formatAmount(step, figure.unit)}`,
    outcomes.length < all.length && "without the rarest 0.1%",
  ];
  return { columns, ticks, caption: notes.filter(Boolean).join(", ") };
}
