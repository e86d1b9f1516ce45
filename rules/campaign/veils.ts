import type { Journey } from "./entities.ts";
import { Overlay, patched, type Tables, the } from "./tables.ts";

// From the moment a party leaves until the GM reveals the date, its journey is a veil: the
// travellers keep a date of their own, and see those who stayed as they left them.

/** The journeys whose travellers do not know the date, earliest first. */
export function veilsIn(tables: Tables): Journey[] {
  return tables
    .all("journeys")
    .filter((journey) => !journey.revealed)
    .sort((a, b) => a.order - b.order);
}

/** The journey that a character is still on. */
export function journeyOf(tables: Tables, character: string): Journey | undefined {
  return tables
    .all("journeys")
    .find((journey) => journey.arrivedAt === undefined && journey.members.includes(character));
}

/** The veils that must hide what a character at home does, or what just happens there. */
export function veilsHiding(tables: Tables, character?: string): string[] {
  if (character && journeyOf(tables, character)) return [];
  return veilsIn(tables)
    .filter((veil) => !character || !veil.members.includes(character))
    .map((veil) => veil.id);
}

/** The time at home by the travellers' reckoning: when they left, plus what they have lived. */
export function believedTime(tables: Tables, journey: Journey): number {
  const sinceReturn = the(tables, "clock").time - (journey.arrivedAt ?? Infinity);
  return journey.believedAt + journey.stay + Math.max(0, sinceReturn);
}

/** The journey that sets the date for the least informed of some characters. */
export function guideOf(
  veils: readonly Journey[],
  characters: readonly string[],
): Journey | undefined {
  const known = new Set(characters);
  let guide = veils.find((veil) => veil.members.some((member) => known.has(member)));
  // Those who left again before they learned the date know less still.
  for (const veil of veils) {
    if (!guide || veil.order <= guide.order) continue;
    const { members } = guide;
    if (veil.members.some((member) => known.has(member) && members.includes(member))) guide = veil;
  }
  return guide;
}

/** The time that the least informed of some characters takes it to be. */
export function timeFor(tables: Tables, characters: readonly string[]): number {
  const guide = guideOf(veilsIn(tables), characters);
  return guide ? believedTime(tables, guide) : the(tables, "clock").time;
}

/** The tables as they look from behind some veils. Where two disagree, the earlier wins. */
export function behind(tables: Tables, veils: readonly Journey[]): Tables {
  if (veils.length === 0) return tables;
  const lens = new Overlay(tables);
  const unseen = tables.all("unseen");
  for (const veil of veils.toReversed()) {
    for (const { journey, table, row, fields } of unseen) {
      if (journey !== veil.id) continue;
      const entity = lens.get(table, row);
      lens.set(table, row, entity && fields && patched(entity, fields));
    }
  }
  return lens;
}
