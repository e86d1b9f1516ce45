/** One line of the report: a ratio from this run, beside the target that it is held to. */
export interface Finding {
  readonly name: string;
  readonly ratio: number;
  readonly atMost?: number;
  readonly atLeast?: number;
  /** The two figures behind the ratio. */
  readonly detail: string;
}

/** Each file in bench/suites exports one of these as its default. */
export type Suite = (report: (finding: Finding) => void) => Promise<void>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/**
 * The median of `rounds` samples of each contender. They take turns, so that a busy moment
 * on the machine falls on them alike, and the first round only warms them up.
 */
export async function interleave<K extends string>(
  samplers: Readonly<Record<K, () => number | Promise<number>>>,
  rounds = 7,
): Promise<Record<K, number>> {
  const entries = (Object.keys(samplers) as K[]).map((name) => [name, [] as number[]] as const);
  for (let round = 0; round <= rounds; round++) {
    for (const [name, samples] of entries) {
      const sample = await samplers[name]();
      if (round > 0) samples.push(sample);
    }
  }
  const medians = entries.map(([name, samples]) => [name, median(samples)]);
  return Object.fromEntries(medians);
}

/** A sampler of this process's CPU time for one call of `work`, in microseconds. */
export function cpuOf(work: (call: number) => unknown, calls = 1): () => Promise<number> {
  let call = 0;
  return async () => {
    const start = process.cpuUsage();
    for (let left = calls; left > 0; left--) {
      const done = work(call++);
      if (done instanceof Promise) await done;
    }
    const { user, system } = process.cpuUsage(start);
    return (user + system) / calls;
  };
}

export function formatMicros(micros: number): string {
  const [value, unit] = micros < 1000 ? [micros, "µs"] : [micros / 1000, "ms"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** The `ratio` and `detail` of a finding, from two times in microseconds. */
export function against(ours: number, other: number): Pick<Finding, "ratio" | "detail"> {
  return { ratio: ours / other, detail: `${formatMicros(ours)} / ${formatMicros(other)}` };
}
