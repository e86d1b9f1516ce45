import { type Calendar, calendarOf } from "../../calendar/calendar.ts";
import type { CalendarDefinition, Moon } from "../../calendar/definition.ts";
import { reckoningOf } from "../../calendar/easter.ts";
import { mod } from "../../calendar/tally.ts";
import { quote } from "../../core/refusal.ts";
import { left, type Skipped } from "../skipped.ts";
import { compile } from "./frame.ts";

/** The real Moon is over half a day early or late, and tools round its phases to a day. */
const MOST_DAYS_APART = 1.5;

/** Compiles a whole definition. With Earth's days, and a moon in step with ours, it has the real sky. */
export function compileWorld(definition: CalendarDefinition, skipped: Skipped[]): Calendar {
  const calendar = compile(definition);
  const earth = calendarOf("gregorian");
  const real = earth.definition.moons?.[0] as Moon;
  const year = calendar.days.ordinalAt(calendar.start);
  const hasEarthsDays =
    reckoningOf(calendar) === "gregorian" &&
    calendar.lengths.day === earth.lengths.day &&
    [0, 1, 2, 3].every(
      (later) => calendar.days.before(year + later) === earth.days.before(year + later),
    );
  const age = ({ cycle, newMoon = 0 }: Moon): number => (calendar.start - newMoon) / cycle;
  const { moons = [] } = calendar.definition;
  const ours = moons.find(
    (moon) =>
      !moon.resets &&
      Math.abs(moon.cycle - real.cycle) < 0.001 &&
      Math.abs(mod(age(moon) - age(real) + 0.5, 1) - 0.5) * real.cycle < MOST_DAYS_APART,
  );
  if (!hasEarthsDays || !ours) return calendar;
  const why =
    "This is Earth's calendar, so it has the real Moon and sun, which can differ by a day.";
  skipped.push(left(`The even cycle of the moon ${quote(ours.name)}`, why));
  return compile({
    ...calendar.definition,
    sun: undefined,
    moons: moons.map((moon) => (moon === ours ? { ...moon, ...real, name: moon.name } : moon)),
  });
}
