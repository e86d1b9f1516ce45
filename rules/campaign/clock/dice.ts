import { type Input, optional } from "../../core/field.ts";
import { Refusal } from "../../core/refusal.ts";
import { choiceField, textField } from "../../core/scalars.ts";
import { plural } from "../../core/words.ts";
import { createRoller, type Roller, rollFields } from "../../dice/roller.ts";
import { the } from "../overlay.ts";
import type { Transaction } from "../transaction.ts";
import type { Entity } from "../types.ts";

export const facesFields = {
  faces: rollFields.faces,
  afresh: optional(
    textField({
      label: "Roll afresh",
      help: "Any text. Each gives other dice, and the same ones every time.",
      max: 100,
      advanced: true,
    }),
  ),
};

export const diceFields = {
  ...facesFields,
  secretFaces: {
    ...rollFields.faces,
    label: "Dice thrown behind the screen",
    help: "For the rolls that players do not see.",
    advanced: true,
  },
  ask: choiceField({
    label: "Stop for real dice",
    options: [
      { value: "nobody", label: "No" },
      { value: "players", label: "For the players' rolls" },
      { value: "all", label: "For secret rolls too" },
    ],
    default: "nobody",
  }),
};

type DiceOptions = Partial<Readonly<Input<typeof diceFields>>>;

/** A die that a step is waiting for, and those that it has had. */
export type PendingDie = Omit<Entity<"throws">, "id" | "key" | "log">;

class Pause {
  readonly die: Pick<PendingDie, "sides" | "purpose" | "secret">;

  constructor(die: Pause["die"]) {
    this.die = die;
  }
}

const fitsDie = (face = 1, sides: number): boolean =>
  face <= sides && (face > 0 || /^10+$/.test(`${sides}`));

/**
 * One command's dice. A roll's faces follow from the campaign's seed, from who rolls for what,
 * and from how often they have done so; so they are the same however the time is divided, in a
 * preview, and after an undo.
 */
export class CommandDice {
  readonly #tx: Transaction;
  readonly #options: DiceOptions;
  #used = { faces: 0, secretFaces: 0 };
  #counted = new Set<string>();
  /** The next step is rolled for the table, whatever it asked for. */
  isAutomatic = false;
  /** Its faces waited with a die. Nobody can correct those, so one that does not fit is passed over. */
  isResumed = false;

  constructor(tx: Transaction, options: DiceOptions) {
    this.#tx = tx;
    this.#options = options;
  }

  /** `key` names the roll: the character, the work and the purpose. */
  roller(key: readonly string[], secret = false): Roller {
    const tx = this.#tx;
    const { ask = "nobody", afresh } = this.#options;
    const id = JSON.stringify(key);
    const count = tx.get("dice", id)?.count ?? 0;
    const seeded = createRoller(JSON.stringify([the(tx, "settings").seed, key, count, afresh]));
    const list = secret ? "secretFaces" : "faces";
    return {
      roll: (sides, purpose) => {
        const given = this.#options[list]?.[this.#used[list]];
        if (given !== undefined) this.#used[list]++;
        const thrown = this.isResumed && !fitsDie(given, sides) ? undefined : given;
        const asked = !this.isAutomatic && (ask === "all" || (ask === "players" && !secret));
        if (thrown === undefined && asked) throw new Pause({ sides, purpose, secret });
        const face = (thrown === undefined ? seeded : createRoller("", [thrown])).roll(
          sides,
          purpose,
        );
        this.#counted.add(id);
        tx.rolls.push({ sides, face, purpose, thrown: thrown !== undefined });
        return face;
      },
      finish: () => tx.rolls,
    };
  }

  /**
   * Plays one step, which must roll all its dice before it writes anything.
   * Returns the die that is wanted, if the table has asked to throw it.
   */
  step(play: () => void): PendingDie | undefined {
    const tx = this.#tx;
    const from = { ...this.#used };
    this.#counted = new Set();
    try {
      play();
    } catch (error) {
      if (!(error instanceof Pause)) throw error;
      const { ask = "nobody", afresh, faces = [], secretFaces = [] } = this.#options;
      const had = {
        faces: faces.slice(from.faces),
        secretFaces: secretFaces.slice(from.secretFaces),
      };
      // The faces wait with the die, and are not left over.
      this.#used = { faces: faces.length, secretFaces: secretFaces.length };
      tx.rolls = [];
      return { ...error.die, ask, afresh, ...had };
    }
    for (const id of this.#counted) {
      tx.put("dice", { id, count: (tx.get("dice", id)?.count ?? 0) + 1 });
      tx.rolled = true;
    }
    this.isAutomatic = false;
    return undefined;
  }

  /** Plays a step that never waits for the table. */
  atOnce(play: () => void): void {
    this.isAutomatic = true;
    this.step(play);
  }

  /** Refuses thrown faces that no roll needed. */
  finish(): void {
    for (const list of ["faces", "secretFaces"] as const) {
      const used = this.#used[list];
      const left = (this.#options[list]?.length ?? 0) - used;
      if (left <= 0) continue;
      const reason = `This took ${plural(used, "die", "dice")}, with ${plural(left, "face")} left over.`;
      throw new Refusal("bad-input", list, reason, "Leave out the extra faces.");
    }
  }
}

/** ` (rolled 37)` for the last die, or nothing if there was none. */
export function lastFace(tx: Transaction, purpose: string): string {
  const roll = tx.rolls.findLast((each) => each.purpose === purpose);
  return roll ? ` (rolled ${roll.face})` : "";
}
