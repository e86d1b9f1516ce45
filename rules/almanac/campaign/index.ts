import { defineSystem } from "../../campaign/engine.ts";
import { sunTrack } from "../daylight.ts";
import { crossings, HORIZON, spansAbove } from "../sky-track.ts";
import type { WeatherDay } from "../weather.ts";
import { overruledDays, presentWeather, weatherCommands, weatherQuery } from "./forecast.ts";
import { destinations, placeCommands, placeTables, presentPlace } from "./places.ts";

declare module "../../campaign/types.ts" {
  interface Head {
    /** The id of the place where most of the link's characters are, or most of the party. */
    readonly place: string | null;
    /** Today's, there. Travellers who do not know the date have none. */
    readonly weather: WeatherDay | null;
  }
}

export default defineSystem({
  id: "almanac",
  tables: [...placeTables, overruledDays],
  commands: { ...placeCommands, ...weatherCommands },
  queries: { weather: weatherQuery },
  extends: {
    settings: {
      view: (_, sight) => ({
        place: presentPlace(sight)?.id ?? null,
        weather: presentWeather(sight) ?? null,
      }),
      public: ["place", "weather"],
    },
  },
  sunTimes(sight, day, journey) {
    const [{ calendar }, place] = [sight, presentPlace(sight, journey)];
    if (!place) return undefined;
    const [dawn, dusk] = crossings(calendar, spansAbove(sunTrack(calendar, day, place), HORIZON));
    return { dawn, dusk };
  },
  places: destinations,
  isSouth: (sight, journey) => (presentPlace(sight, journey)?.latitude ?? 0) < 0,
});
