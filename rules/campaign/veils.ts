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

/** The id of the row that keeps an entity as a journey's travellers last saw it. */
export function unseenId(journey: string, table: string, row: string): string {
  return `${journey}|${table}|${row}`;
}

/** The veils that must hide what a character does, or what just happens at home. */
export function veilsHiding(tables: Tables, character?: string): string[] {
  const veils = veilsIn(tables).filter((veil) => !character || !veil.members.includes(character));
  const ids = veils.map((veil) => veil.id);
  const journey = character && ids.length > 0 && journeyOf(tables, character);
  // One who is on a journey of their own lives on its clock, unless they set out unseen.
  return journey ? ids.filter((id) => journey.unseenBy?.includes(id)) : ids;
}

/** The time at home by the travellers' reckoning: when they left, plus what they have lived. */
export function believedTime(tables: Tables, journey: Journey): number {
  const sinceReturn = the(tables, "clock").time - (journey.arrivedAt ?? Infinity);
  return journey.believedAt + journey.stay + Math.max(0, sinceReturn);
}

/**
 * The veils over some characters, the one that sets their date first. That is a party that is
 * still away, or else the last to come home: the others have lived through its secret time.
 */
export function veilsOver(tables: Tables, characters: readonly string[]): Journey[] {
  const turnOf = ({ homeOrder }: Journey): number => homeOrder ?? Number.MAX_SAFE_INTEGER;
  return veilsIn(tables)
    .filter((veil) => veil.members.some((member) => characters.includes(member)))
    .sort((a, b) => turnOf(b) - turnOf(a));
}

/** How far a party's own reckoning is from that of someone behind these veils. */
function slipOf(veils: readonly Journey[], journey: Journey): number {
  const earlier = veils.filter((veil) => veil.order < journey.order);
  return seemingly(earlier, journey.departedAt, journey.seems) - journey.believedAt;
}

/** A time that was written down at home, as it seems from behind some veils. */
export function seemingly(
  veils: readonly Journey[],
  truly: number,
  seems: Readonly<Record<string, number>> | undefined,
): number {
  const veil = seems && veils.find(({ id }) => Object.hasOwn(seems, id));
  return veil ? (seems[veil.id] as number) + slipOf(veils, veil) : truly;
}

/** The time at home, as it seems from behind some veils. */
export function timeBehind(tables: Tables, veils: readonly Journey[]): number {
  const [guide] = veils;
  return guide ? believedTime(tables, guide) + slipOf(veils, guide) : the(tables, "clock").time;
}

/** The time that the least informed of some characters takes it to be. */
export function timeFor(tables: Tables, characters: readonly string[]): number {
  return timeBehind(tables, veilsOver(tables, characters));
}

/** The tables as they look from behind some veils. Where two disagree, the earlier wins. */
export function behind(tables: Tables, veils: readonly Journey[]): Tables {
  if (veils.length === 0) return tables;
  const lens = new Overlay(tables);
  const unseen = tables.all("unseen");
  for (const veil of veils.toSorted((a, b) => b.order - a.order)) {
    for (const { journey, table, row, fields } of unseen) {
      if (journey !== veil.id) continue;
      const entity = lens.get(table, row);
      lens.set(table, row, entity && fields && patched(entity, fields));
    }
  }
  return lens;
}
