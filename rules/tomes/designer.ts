import { type Attributes, bands } from "./attributes.ts";
import type { Reader } from "./reader.ts";
import { factorsLeft, hoursOf, multiplierOf } from "./reading-time.ts";

export interface DesignedTome extends Attributes {
  readonly personalHours: number;
}

/** Three attributes: those that set the base time, or those that multiply it. */
interface Half {
  readonly values: readonly [number, number, number];
  /** Bands away from an ordinary book. */
  readonly oddness: number;
}

interface Candidate {
  readonly copy: Half;
  readonly work: Half;
  /** Its oddness, plus a charge for each likeness to a tome already chosen. */
  cost: number;
}

const ORDINARY_BAND = {
  length: 4,
  condition: 1,
  legibility: 1,
  madness: 1,
  difficulty: 1,
  complexity: 1,
};

type Name = keyof Attributes;

/** Every setting of three attributes, grouped by what `measure` makes of it. */
function halves(
  names: readonly [Name, Name, Name],
  fixed: Partial<Attributes>,
  measure: (first: number, second: number, third: number) => number,
): [number, Half[]][] {
  const [firsts = [], seconds = [], thirds = []] = names.map((name) => {
    const held = fixed[name];
    if (held !== undefined) return [{ value: held, oddness: 0 }];
    return bands[name].map(({ value }, at) => ({
      value,
      oddness: Math.abs(at - ORDINARY_BAND[name]),
    }));
  });
  const groups = new Map<number, Half[]>();
  for (const a of firsts) {
    for (const b of seconds) {
      for (const c of thirds) {
        const size = measure(a.value, b.value, c.value);
        const half: Half = {
          values: [a.value, b.value, c.value],
          oddness: a.oddness + b.oddness + c.oddness,
        };
        const group = groups.get(size);
        if (group) group.push(half);
        else groups.set(size, [half]);
      }
    }
  }
  return [...groups];
}

function likeness({ values: a }: Half, { values: b }: Half): number {
  return Number(a[0] === b[0]) + Number(a[1] === b[1]) + Number(a[2] === b[2]);
}

/** Moves the most ordinary and varied of equally near candidates into `chosen`. */
function choose(candidates: Candidate[], chosen: Candidate[], count: number): void {
  for (
    let charged = 0;
    chosen.length < count && candidates.length > 0;
    charged = chosen.length - 1
  ) {
    for (const { copy, work } of chosen.slice(charged)) {
      for (const each of candidates)
        each.cost += likeness(each.copy, copy) + likeness(each.work, work);
    }
    const best = candidates.reduce((least, each) => (each.cost < least.cost ? each : least));
    candidates.splice(candidates.indexOf(best), 1);
    chosen.push(best);
  }
}

/**
 * The `count` tomes whose personal time is nearest to `hours`. Time is base × multiplier,
 * so the 25,000 tomes on the bands come down to a few thousand products.
 */
export function designTomes(
  hours: number,
  fixed: Partial<Attributes>,
  reader: Reader,
  count: number,
): DesignedTome[] {
  const copies = halves(
    ["length", "condition", "legibility"],
    fixed,
    (length, condition, legibility) => hoursOf({ length, condition, legibility }),
  );
  const multiplierFor = (madness: number, difficulty: number, complexity: number): number =>
    multiplierOf(factorsLeft({ madness, difficulty, complexity }, reader));
  const works = halves(["madness", "difficulty", "complexity"], fixed, multiplierFor);

  const chosen: Candidate[] = [];
  const tie = 1e-10;
  for (let reached = -1; chosen.length < count; ) {
    let nearest = Infinity;
    let pairs: [Half[], Half[]][] = [];
    for (const copy of copies) {
      for (const work of works) {
        const distance = Math.abs(copy[0] * work[0] - hours);
        if (distance <= reached + tie || distance > nearest + tie) continue;
        if (distance < nearest - tie) [nearest, pairs] = [distance, []];
        pairs.push([copy[1], work[1]]);
      }
    }
    if (pairs.length === 0) break;
    const candidates: Candidate[] = [];
    for (const [someCopies, someWorks] of pairs) {
      for (const copy of someCopies) {
        for (const work of someWorks)
          candidates.push({ copy, work, cost: copy.oddness + work.oddness });
      }
    }
    choose(candidates, chosen, count);
    reached = nearest;
  }

  return chosen.map(({ copy, work }) => {
    const [length, condition, legibility] = copy.values;
    const [madness, difficulty, complexity] = work.values;
    const personalHours = hoursOf({ length, condition, legibility }, multiplierFor(...work.values));
    return { length, condition, legibility, madness, difficulty, complexity, personalHours };
  });
}
