import type { OddsFigure } from "../../rules/core/figure.ts";
import { formatAmount } from "./amounts.ts";

/** An outcome, with its chance exactly, at least and at most. */
interface Outcome {
  readonly value: number;
  readonly chances: readonly [number, number, number];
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
  readonly chances: [number, number, number];
}

const MOST_COLUMNS = 100;
// Round spans from a second to a millennium, in hours.
const SPANS = [1 / 3600, 1 / 60, 1 / 6, 1, 6, 24, 168, 1680, 8760, 87_600, 876_000, 8_760_000];

function outcomesOf({ points }: OddsFigure): Outcome[] {
  let below = 0;
  return points.map(({ value, chance }) => {
    // The figure may leave off a long tail, so "at least" is counted down from certainty.
    const atLeast = Math.max(chance, 1 - below);
    below += chance;
    return { value, chances: [chance, atLeast, below > 1 - 1e-12 ? 1 : below] };
  });
}

/** Where a chart's columns and the marks on its axis go. */
export function plot(figure: OddsFigure): { columns: Column[]; ticks: [number, number][] } {
  const outcomes = outcomesOf(figure);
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
    : closest * Math.max(1, Math.ceil(range / closest / MOST_COLUMNS));
  const slotOf = (place: number): number => Math.floor((place - low) / step + 1e-6);
  const width = 1 / (slotOf(low + range) + 1);
  const columns: Column[] = [];
  outcomes.forEach(({ value, chances }, at) => {
    const x = slotOf(places[at] as number) * width;
    const last = columns.at(-1);
    if (last?.x === x) {
      last.to = value;
      last.chances[0] += chances[0];
      last.chances[2] = chances[2];
    } else
      columns.push({
        x,
        width,
        from: log ? (last?.to ?? 0) : value,
        to: value,
        chances: [...chances],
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
    if (x - taken < apart) return false;
    taken = x;
    return true;
  });
  return { columns, ticks };
}
