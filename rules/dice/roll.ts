import { rollStress } from "../study/stress-die.ts";
import {
  type Dice,
  digitsIn,
  type Group,
  isIn,
  isPlain,
  keptPlaces,
  type Pool,
  type Selection,
  scoreOf,
} from "./expression.ts";
import type { Roller } from "./roller.ts";

/** One die of a roll, and what became of it. */
export interface ShownDie {
  /** `d6`, `dF`, `d66`, `stress`, `botch` */
  readonly die: string;
  readonly value: number;
  dropped?: true;
  /** It was thrown again, and does not count. */
  rerolled?: true;
  /** The next die was thrown for it. */
  exploded?: true;
  /** A 1 on a stress die, which doubles the next. */
  doubles?: true;
  success?: true;
  failure?: true;
  botched?: true;
}

/** A die or a member of a group, with the dice that made it up. */
interface Scored {
  value: number;
  readonly dice: ShownDie[];
}

/** A d100 with another tens die: its units stay, and 00 with 0 is 100. */
export function withTens(percentile: number, tens: number): number {
  return (tens % 10) * 10 + (percentile % 10) || 100;
}

class Throw {
  readonly #roller: Roller;
  readonly #purpose: string;
  readonly #shown: ShownDie[] | undefined;

  constructor(roller: Roller, purpose: string, shown: ShownDie[] | undefined) {
    this.#roller = roller;
    this.#purpose = purpose;
    this.#shown = shown;
  }

  total(dice: Dice): number {
    switch (dice.kind) {
      case "pool":
        return this.#pool(dice);
      case "group":
        return this.#group(dice);
      case "product":
        return this.total(dice.left) * this.total(dice.right) + 0;
      case "quotient":
        return Math.floor(this.total(dice.left) / dice.by);
      case "stress":
        return this.#stress(dice.botchDice);
      case "sum": {
        let total = dice.modifier;
        for (const term of dice.terms) total += term.sign * this.total(term.dice);
        return total;
      }
    }
  }

  #stress(botchDice: number): number {
    const roll = (sides: number, purpose: string): number => {
      const face = this.#roller.roll(sides, purpose);
      const isBotchDie = purpose === "botch die";
      this.#shown?.push({
        die: isBotchDie ? "botch" : "stress",
        // Only on a reroll is the 0 a ten.
        value: purpose.endsWith("doubled") ? face : face % 10,
        ...(isBotchDie ? face === 10 && { botched: true } : face === 1 && { doubles: true }),
      });
      return face;
    };
    return rollStress(botchDice, { ...this.#roller, roll }).value;
  }

  #show({ sides }: Pool, value: number): ShownDie {
    const die = { die: `d${sides}`, value };
    this.#shown?.push(die);
    return die;
  }

  #face(pool: Pool): number {
    const roll = (sides: number): number => this.#roller.roll(sides, this.#purpose);
    if (pool.sides === "F") return roll(3) - 2;
    const digits = digitsIn(pool);
    if (digits === 0) return roll(pool.sides);
    let face = 0;
    for (let digit = 0; digit < digits; digit++) face = face * 10 + roll(6);
    return face;
  }

  /** One throw that stands, after any rerolls and tens dice. */
  #die(pool: Pool): ShownDie {
    const { rerolls, tens = 0 } = pool;
    let die = this.#show(pool, this.#face(pool));
    while (rerolls?.some((range) => isIn(range, die.value))) {
      die.rerolled = true;
      die = this.#show(pool, this.#face(pool));
      if (pool.rerollsOnce) break;
    }
    for (let extra = 0; extra < Math.abs(tens); extra++) {
      const face = this.#roller.roll(10, `${tens > 0 ? "bonus" : "penalty"} tens die`);
      const other = this.#show(pool, withTens(die.value, face));
      const isTaken = tens > 0 ? other.value < die.value : other.value > die.value;
      (isTaken ? die : other).dropped = true;
      if (isTaken) die = other;
    }
    return die;
  }

  #pool(pool: Pool): number {
    if (!this.#shown && isPlain(pool)) {
      let total = 0;
      for (let die = 0; die < pool.count; die++)
        total += this.#roller.roll(pool.sides, this.#purpose);
      return total;
    }
    const { explodes, compounds } = pool;
    const scored: Scored[] = [];
    for (let left = pool.count, joins = false; left > 0; ) {
      const die = this.#die(pool);
      const last = joins && scored.at(-1);
      if (last) {
        last.value += die.value;
        last.dice.push(die);
      } else scored.push({ value: die.value, dice: [die] });
      if (explodes && isIn(explodes, die.value)) die.exploded = true;
      else left--;
      joins = !!compounds && !!die.exploded;
    }
    return tally(scored, pool.selections, pool);
  }

  #group(group: Group): number {
    const scored = group.members.map((member): Scored => {
      const first = this.#shown?.length;
      return { value: this.total(member), dice: this.#shown?.slice(first) ?? [] };
    });
    return tally(scored, group.selection && [group.selection], group);
  }
}

/** Adds up or counts what is kept, and marks the dice. Of equal ones, the later is dropped. */
function tally(
  scored: Scored[],
  selections: readonly Selection[] | undefined,
  counting: Pick<Pool, "successes" | "failures">,
): number {
  const [first, end] = keptPlaces(selections, scored.length);
  if (selections) (first > 0 ? scored.reverse() : scored).sort((a, b) => b.value - a.value);
  let total = 0;
  scored.forEach(({ value, dice }, place) => {
    const isKept = place >= first && place < end;
    const score = isKept ? scoreOf(counting, value) : 0;
    const mark = !isKept
      ? "dropped"
      : counting.successes && score !== 0 && (score > 0 ? "success" : "failure");
    if (mark) for (const die of dice) if (!die.rerolled) die[mark] = true;
    total += score;
  });
  return total;
}

/** Rolls the dice from left to right, each reroll or explosion straight after its die. Each is added to `shown`. */
export function rollDice(dice: Dice, roller: Roller, purpose: string, shown?: ShownDie[]): number {
  return new Throw(roller, purpose, shown).total(dice);
}

export function faceText({ die, value }: ShownDie): string {
  return `${die === "dF" ? ["−", "0", "+"][value + 1] : value}`;
}

/** `exploded, dropped`, or nothing. */
export function marksText({ die: _die, value: _value, ...marks }: ShownDie): string {
  return Object.keys(marks).join(", ");
}

/** `6 (exploded)` */
export function describeDie(shown: ShownDie): string {
  const marks = marksText(shown) || (shown.die === "botch" ? "botch die" : "");
  return `${faceText(shown)}${marks && ` (${marks})`}`;
}
