/** A remainder that is never negative. */
export function mod(value: number, divisor: number): number {
  return value - Math.floor(value / divisor) * divisor;
}

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** A year that an era cut short, and how much it lost. */
export interface Cut {
  readonly ordinal: number;
  readonly lost: number;
}

/**
 * A running count of something that years hold: days, weekdays or months.
 * Years go by their ordinal, which is 1 for year 1 and 0 for the year before, whatever its name.
 */
export interface Tally {
  /** The count in one leap cycle. */
  readonly total: number;
  /** The count from the start of year 1 to the start of this year. */
  before(ordinal: number): number;
  /** The same, as if no era had cut a year short. */
  uncutBefore(ordinal: number): number;
  /** The year that holds the thing with this count before it. */
  ordinalAt(count: number): number;
}

/** `kinds` has the kind of each year in the leap cycle, and `sizes` the count in each kind. */
export function tally(kinds: Uint8Array, sizes: readonly number[], cuts: readonly Cut[]): Tally {
  const years = kinds.length;
  const starts = new Int32Array(years);
  let total = 0;
  for (let year = 0; year < years; year++) {
    starts[year] = total;
    total += sizes[kinds[year] as number] as number;
  }

  const lostBefore = (ordinal: number): number =>
    cuts.reduce((sum, cut) => (cut.ordinal < ordinal ? sum + cut.lost : sum), 0);
  const lostBeforeYearOne = lostBefore(1);

  function uncutBefore(ordinal: number): number {
    const cycles = Math.floor((ordinal - 1) / years);
    return cycles * total + (starts[ordinal - 1 - cycles * years] as number);
  }

  function before(ordinal: number): number {
    return uncutBefore(ordinal) - lostBefore(ordinal) + lostBeforeYearOne;
  }

  const resumes = cuts.map((cut) => ({ at: before(cut.ordinal + 1), lost: cut.lost }));

  function ordinalAt(count: number): number {
    const lost = resumes.reduce((sum, cut) => (count >= cut.at ? sum + cut.lost : sum), 0);
    const uncut = count + lost - lostBeforeYearOne;
    const cycles = Math.floor(uncut / total);
    const rest = uncut - cycles * total;
    let low = 0;
    for (let high = years - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] as number) <= rest) low = middle;
      else high = middle - 1;
    }
    return cycles * years + low + 1;
  }

  return { total, before, uncutBefore, ordinalAt };
}
