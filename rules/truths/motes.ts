import type { Field, FieldOptions } from "../core/field.ts";
import { Refusal } from "../core/refusal.ts";
import { wholeField } from "../core/scalars.ts";
import { plural } from "../core/words.ts";

export function motesField(options: FieldOptions<number>): Field<number> {
  return wholeField({ ...options, min: 0, max: 1_000_000 });
}

/** What featuring a truth earns. `featured` is true if it has already earned in this scene. */
export function motesEarned(themed: boolean, featured: boolean): number {
  if (featured) return 0;
  return themed ? 2 : 1;
}

/** What a truth can spend. A grant buys upgrades, and never becomes motes. */
export interface Purse {
  readonly motes: number;
  readonly grant: number;
}

/** What is left after an upgrade, the grant being spent first. Refuses if they fall short. */
export function payForUpgrade({ motes, grant }: Purse, cost: number): Purse {
  const short = cost - grant - motes;
  if (short > 0) {
    const held = `${plural(motes, "mote")}${grant > 0 ? ` and a grant of ${grant}` : ""}`;
    const reason = `The upgrade costs ${cost}, and the truth has ${held}.`;
    throw new Refusal("against-rules", "cost", reason, `Earn ${plural(short, "more mote")} first.`);
  }
  const granted = Math.min(grant, cost);
  return { motes: motes - (cost - granted), grant: grant - granted };
}
