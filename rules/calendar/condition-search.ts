import { type Anchor, type Anchors, anchorIn, faultOf } from "./anchors.ts";
import type { Calendar } from "./calendar.ts";
import { type Condition, valuesIn } from "./condition.ts";
import { NEVER, onDays, type Runs, termRuns } from "./measures.ts";
import type { ConditionalRepeat } from "./repeat.ts";
import { seriesOf } from "./series.ts";
import { gcd } from "./tally.ts";

/** Steps for a term that is dearer than most, so that a step takes about as long in any search. */
const STEPS: Partial<Record<Condition["kind"], number>> = {
  moon: 4,
  season: 4,
  dayOfSeason: 4,
  sun: 60,
  note: 4,
};

/** The terms that do not come round with the leap years and the week. */
const IRREGULAR = ["year", "dayNumber", "cycle", "moon", "sun", "easter", "chance", "note"];

/** How far ahead an anchor's own repeat is asked about at a time. */
const LOOKAHEAD = 4000;

function atLeast(least: number, parts: readonly Runs[]): Runs {
  return (day) => {
    let [holding, shortest, longestHeld, longestFailed] = [0, Infinity, 0, 0];
    for (const part of parts) {
      const run = part(day);
      if (run > 0) holding++;
      shortest = Math.min(shortest, Math.abs(run));
      longestHeld = Math.max(longestHeld, run);
      longestFailed = Math.max(longestFailed, -run);
    }
    if (holding >= least) return least === 1 ? longestHeld : shortest;
    return -(least === parts.length ? longestFailed : shortest);
  };
}

/** Holds from `soonest` to `latest` days after each day on which `inner` does. */
function shifted(inner: Runs, soonest: number, latest: number): Runs {
  let at = -Infinity;
  return (day) => {
    for (at = Math.max(at, day - latest); at <= day - soonest; ) {
      const run = inner(at);
      if (run > 0) return at + run + latest - day;
      at -= run;
    }
    return day - soonest - at;
  };
}

/**
 * Walks the days of a condition, forwards only, within an allowance of steps. Steps are counted
 * alike on every machine. The first day is always decided, so that every search gets somewhere.
 */
export class ConditionSearch {
  steps = 0;
  /** Where the allowance ran out: the first day that was not looked at. */
  gaveUpAt = Infinity;
  readonly #calendar: Calendar;
  readonly #allowance: number;
  readonly #anchors: Anchors | undefined;
  readonly #runs: Runs;
  /** The days after which it all comes round again. */
  #period: number;
  #hasBegun = false;

  constructor(calendar: Calendar, repeat: ConditionalRepeat, allowance: number) {
    const { definition, days, weekdays, cutYears } = calendar;
    const week = definition.weekdays.length;
    this.#period = cutYears.size > 0 ? Infinity : (days.total * week) / gcd(weekdays.total, week);
    this.#calendar = calendar;
    this.#allowance = allowance;
    this.#anchors = repeat.notes;
    this.#runs = faultOf(repeat) ? NEVER : this.#compile(repeat.when);
  }

  #compile(term: Condition): Runs {
    const { kind } = term;
    const bySeason = kind === "season" || kind === "dayOfSeason";
    if (IRREGULAR.includes(kind) || (bySeason && this.#calendar.definition.seasons?.[0]?.days))
      this.#period = Infinity;
    const runs = this.#runsOf(term);
    const steps = (STEPS[kind] ?? 1) + valuesIn(term) / 32;
    let [sign, end] = [0, -Infinity];
    return (day) => {
      if (day >= end) {
        const run = runs(day);
        this.steps += steps;
        sign = Math.sign(run);
        end = day + Math.abs(run);
      } else this.steps += 0.125;
      return sign * (end - day);
    };
  }

  #runsOf(term: Condition): Runs {
    switch (term.kind) {
      case "all":
      case "any": {
        const parts = term.of.map((part) => this.#compile(part));
        return atLeast(term.kind === "all" ? parts.length : (term.least ?? 1), parts);
      }
      case "not": {
        const inner = this.#compile(term.of);
        return (day) => -inner(day);
      }
      case "after":
        return shifted(this.#compile(term.of), term.days, term.upTo ?? term.days);
      case "note":
        return this.#anchorRuns(anchorIn(this.#anchors, term.note) as Anchor);
      default:
        return termRuns(this.#calendar, term);
    }
  }

  #anchorRuns({ day: first, repeat, averted }: Anchor): Runs {
    if (averted) return NEVER;
    const last = repeat ? (repeat.until ?? Infinity) : first;
    let runs: Runs = () => 1;
    if (repeat?.kind === "when") runs = this.#compile(repeat.when);
    else if (repeat) {
      // Looking ahead by month or weekday may walk the leap cycle.
      this.steps += this.#calendar.kinds.length / 16;
      const { next } = seriesOf(this.#calendar, first, repeat);
      runs = onDays((day) => Math.min(next(day, day + LOOKAHEAD), day + LOOKAHEAD + 1));
    }
    return (day) => {
      if (day > last) return -Infinity;
      return day < first ? day - first : Math.min(runs(day), last - day + 1);
    };
  }

  #goesOn(day: number, to: number): boolean {
    const isSpent = this.#hasBegun && this.steps > this.#allowance;
    if (isSpent && day <= to) this.gaveUpAt = Math.min(this.gaveUpAt, day);
    this.#hasBegun = true;
    return day <= to && day < this.gaveUpAt;
  }

  /** The first day from `from` to `to` on which it holds; Infinity if none was found. */
  next(from: number, to: number): number {
    const end = Math.min(to, from + this.#period - 1);
    for (let day = from; this.#goesOn(day, end); ) {
      const run = this.#runs(day);
      if (run > 0) return day;
      day -= run;
    }
    return Infinity;
  }

  /** The days from `from` to `to` on which it holds. It is only the least, if the search gave up. */
  count(from: number, to: number): number {
    const periods = Math.floor((to - from) / this.#period);
    if (periods > 0) {
      const rest = this.count(from, to - periods * this.#period);
      const others = this.count(to - periods * this.#period + 1, from + this.#period - 1);
      return rest + periods * (rest + others);
    }
    let count = 0;
    for (let day = from; this.#goesOn(day, to); ) {
      const run = this.#runs(day);
      if (run > 0) count += Math.min(run, to - day + 1);
      day += Math.abs(run);
    }
    return count;
  }
}
