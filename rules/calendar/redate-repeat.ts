import { type Condition, mapTerms } from "./condition.ts";
import type { DateMap } from "./date-map.ts";
import type { Repeat } from "./repeat.ts";

const NO_DAY: Condition = { kind: "any", of: [] };

/** A name that the new calendar lacks is dropped, since its neighbour would give wrong days. */
function redateTerm(term: Condition, dates: DateMap): Condition {
  switch (term.kind) {
    case "month":
    case "weekday":
    case "season":
      return { ...term, is: term.is.flatMap((place) => dates.place(term.kind, place) ?? []) };
    case "moon": {
      const moon = dates.place("moon", term.moon);
      return moon ? { ...term, moon } : NO_DAY;
    }
    case "cycle": {
      const cycle = dates.place("cycle", term.cycle);
      const is = term.is.flatMap((place) => dates.cycleName(term.cycle, place) ?? []);
      return cycle ? { ...term, cycle, is } : NO_DAY;
    }
    case "dayNumber": {
      const moved = { ...term };
      if (term.is) moved.is = term.is.map(dates.day);
      for (const part of ["min", "max", "offset"] as const)
        if (term[part] !== undefined) moved[part] = dates.day(term[part]);
      return moved;
    }
    default:
      return term;
  }
}

/** A repeat that keeps its written dates and names in another calendar. */
export function redateRepeat(repeat: Repeat, dates: DateMap): Repeat {
  const moved = { ...repeat };
  if (moved.until !== undefined) moved.until = dates.day(moved.until);
  if (moved.kind === "weekday" && moved.month) moved.month = dates.month(moved.month);
  if (moved.kind === "moon") moved.moon = dates.moon(moved.moon);
  if (moved.kind === "when") moved.when = mapTerms(moved.when, (term) => redateTerm(term, dates));
  return moved;
}
