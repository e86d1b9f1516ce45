// A place's weather follows from the campaign's secret seed, so only the server can work it out.
import { formatDay } from "../../calendar/day.ts";
import {
  againstRules,
  checkTime,
  dayAt,
  dayField,
  defineCommand,
  defineTable,
  type Entity,
  find,
  GM_ONLY,
  lastDayKnown,
  log,
  type QueryDefinition,
  readDay,
  type Sight,
  say,
  stored,
  type Transaction,
  the,
  thingField,
  titled,
} from "../../campaign/engine.ts";
import { type Field, type Input, optional } from "../../core/field.ts";
import { Refusal, under } from "../../core/refusal.ts";
import { textField, wholeField } from "../../core/scalars.ts";
import { formatNumber } from "../../core/words.ts";
import { type WeatherDay, weatherOn } from "../weather.ts";
import { type WeatherFigures, weatherFields } from "../weather-figures.ts";
import { overruleWeather } from "../weather-overrule.ts";
import { type Place, presentPlace } from "./places.ts";

const MOST_OVERRULED = 2000;
export const MOST_DAYS_ASKED = 1000;

type Figures = { [K in keyof WeatherFigures]: Field<WeatherFigures[K] | undefined> };

const overrulings = {
  ...(Object.fromEntries(
    Object.entries<Field<unknown>>(weatherFields).map(([name, field]) => [name, optional(field)]),
  ) as Figures),
  sentence: optional(textField({ label: "In your own words", max: 500 })),
};

const fields = { id: stored.id, place: stored.id, day: stored.day, ...overrulings };

const placeAndDay = {
  place: optional(thingField("places", "Place", "Where the party is, if left out.")),
  date: dayField({ label: "Date", help: "Today, if left out." }),
};

const asked = {
  ...placeAndDay,
  days: wholeField({ label: "Days", min: 1, max: MOST_DAYS_ASKED, default: 1 }),
};

export interface Forecast {
  readonly place: string;
  /** For a player, it ends with the last day that they have lived through. */
  readonly days: readonly WeatherDay[];
}

type Own = typeof weatherCommands;

declare module "../../campaign/types.ts" {
  interface StoredRows {
    overruledDays: Input<typeof fields>;
  }
  interface Lists {
    overruledDays: Entity<"overruledDays">;
  }
  interface Commands extends Own {}
  interface Queries {
    weather: typeof weatherQuery;
  }
}

export const overruledDays = defineTable("overruledDays", {
  ...GM_ONLY,
  fields,
  noun: "overruled day",
  needs: { place: "places" },
  view: (row) => row,
  reads: [],
  redate: ({ day }, dates) => ({ day: dates.day(day) }),
  limit: {
    max: MOST_OVERRULED,
    group: () => "",
    reason: `At most ${formatNumber(MOST_OVERRULED)} days can be overruled.`,
    fix: "Give some of them back to the forecast.",
  },
});

/** As much of a run of days as the viewer may know. */
export function weatherAt(sight: Sight, place: Place, first: number, days: number): WeatherDay[] {
  const count = sight.gm ? days : Math.min(days, lastDayKnown(sight) - first + 1);
  if (count <= 0) return [];
  const { tables, calendar } = sight;
  const world = `${the(tables, "settings").seed} weather${place.redrawn ?? ""} ${place.dice}`;
  const weather = weatherOn(calendar, first, count, { ...place, world });
  for (const row of tables.all("overruledDays")) {
    const day = row.place === place.id && weather[row.day - first];
    if (!day) continue;
    const overruled = overruleWeather(day, row);
    weather[row.day - first] = { ...overruled, sentence: row.sentence ?? overruled.sentence };
  }
  return weather;
}

function placeAndDayOf(
  tx: Transaction,
  { place, date = "today" }: Input<typeof placeAndDay>,
): [Place, number] {
  const { sight } = tx;
  const found = place === undefined ? presentPlace(sight) : find(tx, "places", place, "place");
  if (!found) againstRules("place", "The party is at no place.", "Name one. A GM can add them.");
  return [found, readDay(sight.calendar, sight.time, date, "date")];
}

export const weatherQuery: QueryDefinition<typeof asked, Forecast> = {
  about: "A place's invented weather: any days for a GM, and those up to today for anyone else",
  fields: asked,
  answer({ days, ...input }, tx): Forecast {
    const { sight } = tx;
    const [place, first] = placeAndDayOf(tx, input);
    under("days", () => checkTime(sight.calendar, (first + days - 1) * sight.calendar.lengths.day));
    return { place: place.id, days: weatherAt(sight, place, first, days) };
  },
};

/** A changed calendar may have brought two to one day. */
function overruledOn(tx: Transaction, { id }: Place, day: number): Entity<"overruledDays">[] {
  return tx.all("overruledDays").filter((row) => row.place === id && row.day === day);
}

export const weatherCommands = {
  "weather.set": defineCommand({
    about: "Overrules a day's weather. What is left out follows the forecast, as far as it can.",
    fields: { ...placeAndDay, ...overrulings },
    decide({ place: typed, date, ...given }, tx) {
      const [place, day] = placeAndDayOf(tx, { place: typed, date });
      const rows = overruledOn(tx, place, day);
      const isReset = Object.values(given).every((value) => value === undefined);
      if (isReset && rows.length === 0) {
        const fix = "Give the sky, a figure or a sentence.";
        throw new Refusal("bad-input", "sky", "Nothing is overruled on that day.", fix);
      }
      if ((given.low ?? -Infinity) > (given.high ?? Infinity))
        throw new Refusal("bad-input", "low", "The low is above the high.", "Swap them.");
      for (const { id } of rows) tx.set("overruledDays", id, undefined);
      if (!isReset)
        tx.put("overruledDays", { id: rows[0]?.id ?? tx.newId(), place: place.id, day, ...given });
      const what = say`the weather of ${formatDay(tx.calendar, day)} at ${titled("places", place.id)}`;
      log(tx, "weather.set", "gm", isReset ? say`Restored ${what}.` : say`Overruled ${what}.`);
    },
  }),
};

/** Today's, where the party is. */
export function presentWeather(sight: Sight): WeatherDay | undefined {
  const place = presentPlace(sight);
  return place && weatherAt(sight, place, dayAt(sight.calendar, sight.time), 1)[0];
}
