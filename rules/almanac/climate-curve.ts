/** A figure at a point in the year: in a month from 0 to 11, and a part of it from 0 to 1. */
export type Curve = (month: number, part: number) => number;

/**
 * A curve through the year whose mean over each month is that month's normal, as a line between
 * the middles of months would not be. Each month is a parabola that meets its neighbours'.
 * One that would pass `least` or `most` is flattened, so a month with no wet day has none.
 */
export function curveThrough(means: readonly number[], least = -Infinity, most = Infinity): Curve {
  const mean = (month: number): number => means[(month + 12) % 12] as number;
  const edgeBefore = (month: number): number => {
    const [a, b] = [mean(month - 1), mean(month)];
    const edge = (7 * (a + b) - mean(month - 2) - mean(month + 1)) / 12;
    // Within these bounds both months can nearly always reach the edge unflattened.
    const [low, high] = [Math.min(a, b), Math.max(a, b)];
    return Math.max(Math.min(edge, 2 * low - least, most), 2 * high - most, least);
  };
  const parabolas = means.map((middle, month) => {
    const start = edgeBefore(month) - middle;
    const end = edgeBefore(month + 1) - middle;
    const [slope, bend] = [-4 * start - 2 * end, 3 * (start + end)];
    const turn = Math.min(Math.max(-slope / (2 * bend) || 0, 0), 1);
    let scale = 1;
    for (const reach of [start, end, start + turn * (slope + turn * bend)]) {
      if (reach !== 0) scale = Math.min(scale, ((reach < 0 ? least : most) - middle) / reach);
    }
    return { start: middle + scale * start, slope: scale * slope, bend: scale * bend };
  });
  return (month, part) => {
    const { start, slope, bend } = parabolas[month] as (typeof parabolas)[number];
    return start + part * (slope + part * bend);
  };
}
