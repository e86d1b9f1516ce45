import { Refusal } from "../core/refusal.ts";
import { formatNumber } from "../core/words.ts";
import { type CalendarDefinition, calendarLimits, type LeapRule } from "./definition.ts";
import { gcd, mod } from "./tally.ts";

export interface LeapCycle {
  /** The kind of each year, from year 1 until the rules repeat. */
  readonly kinds: Uint8Array;
  /** For each kind of year, a bit for every rule that leaps in it. */
  readonly masks: readonly number[];
  readonly bits: ReadonlyMap<LeapRule, number>;
}

function within(count: number, name: keyof typeof calendarLimits, what: string): void {
  if (count <= calendarLimits[name]) return;
  const reason = `The calendar has more than ${formatNumber(calendarLimits[name])} ${what}.`;
  throw new Refusal(
    "bad-input",
    "",
    reason,
    "Use fewer leap rules, or intervals that divide one another.",
  );
}

export function leapCycle({ months, extraDays = [] }: CalendarDefinition): LeapCycle {
  const rules = [...new Set([...months, ...extraDays].flatMap(({ leap }) => (leap ? [leap] : [])))];
  within(rules.length, "leapRules", "leap rules");
  const terms = rules.flat();
  within(terms.length, "leapTerms", "terms in its leap rules");
  let years = 1;
  for (const { every } of terms) {
    years *= every / gcd(years, every);
    within(years, "leapCycle", "years in its leap cycle");
  }

  const bits = new Map(rules.map((rule, index) => [rule, 1 << index]));
  const leaping = new Int32Array(years);
  for (const [rule, bit] of bits) {
    // The first term decides, so it is written last.
    for (const { every, offset = 0, skip } of rule.toReversed()) {
      const set = skip ? 0 : bit;
      for (let year = mod(offset - 1, every); year < years; year += every) {
        leaping[year] = ((leaping[year] as number) & ~bit) | set;
      }
    }
  }

  const seen = new Map<number, number>();
  const kinds = new Uint8Array(years);
  for (let year = 0; year < years; year++) {
    const mask = leaping[year] as number;
    let kind = seen.get(mask);
    if (kind === undefined) {
      kind = seen.size;
      seen.set(mask, kind);
      within(seen.size, "kindsOfYear", "kinds of year");
    }
    kinds[year] = kind;
  }
  return { kinds, masks: [...seen.keys()], bits };
}
