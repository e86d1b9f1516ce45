import type { Roller } from "../dice/roller.ts";
import { personalEvents, worldEvents } from "./events.ts";

/** How much of an absence is rolled in full. Anything earlier is summed up in a few stretches. */
export const itemised = { months: 24, years: 20, worldStretches: 6, personalStretches: 3 };

/** Equally likely events, or a way to draw one. */
export type Events = readonly string[] | ((purpose: string) => Pick<Happening, "face" | "event">);

export interface Absence {
  readonly months: number;
  readonly years: number;
  readonly travellers?: readonly string[];
  readonly worldTable?: Events;
  readonly personalTable?: Events;
}

/** What happened in one month or year of the absence, counted from 1, or in a stretch of them. */
export interface Happening {
  readonly from: number;
  readonly to: number;
  readonly face: number;
  readonly event: string;
}

export interface Chronicle {
  /** The early part of a long absence: the one thing that is remembered from each stretch. */
  readonly earlier: readonly Happening[];
  /** One entry for each of the last months or years, oldest first. */
  readonly recent: readonly Happening[];
}

export interface AbsenceEvents {
  readonly world: Chronicle;
  readonly personal: readonly (Chronicle & { readonly traveller: string })[];
}

function rollChronicle(
  periods: number,
  inFull: number,
  stretches: number,
  table: Events,
  purpose: string,
  roller: Roller,
): Chronicle {
  const happening = (from: number, to: number): Happening => {
    if (typeof table === "function") return { from, to, ...table(purpose) };
    const face = roller.roll(table.length, purpose);
    return { from, to, face, event: table[face - 1] as string };
  };
  const early = Math.max(0, periods - inFull);
  const parts = Math.min(early, stretches);
  const earlier = [];
  for (let part = 0; part < parts; part++) {
    earlier.push(
      happening(Math.floor((early * part) / parts) + 1, Math.floor((early * (part + 1)) / parts)),
    );
  }
  const recent = [];
  for (let period = early + 1; period <= periods; period++) recent.push(happening(period, period));
  return { earlier, recent };
}

/** Rolls the world's events, then each traveller's, oldest first. The cost is the same for any length. */
export function rollAbsence(absence: Absence, roller: Roller): AbsenceEvents {
  const { travellers = [], worldTable = worldEvents, personalTable = personalEvents } = absence;
  const { months, years, worldStretches, personalStretches } = itemised;
  return {
    world: rollChronicle(absence.months, months, worldStretches, worldTable, "world event", roller),
    personal: travellers.map((traveller) => ({
      traveller,
      ...rollChronicle(
        absence.years,
        years,
        personalStretches,
        personalTable,
        "personal event",
        roller,
      ),
    })),
  };
}
