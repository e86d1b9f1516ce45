import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sunTrack } from "../../../rules/almanac/daylight.ts";
import { HORIZON, RADIANS } from "../../../rules/almanac/sky-track.ts";
import { formatDegrees, formatTemperature } from "../../../rules/almanac/weather-units.ts";
import { startOfDay } from "../../../rules/campaign/engine.ts";
import { capitalised } from "../../../rules/core/words.ts";
import { useWeatherUnits } from "../../calendar/UnitsSwitch.tsx";
import { WeatherIcon } from "../../calendar/WeatherIcon.tsx";
import { Secret, useCampaign } from "../../campaign/kit/index.ts";
import { Dateline } from "../../campaign/today/Dateline.tsx";
import { eclipseAt } from "./eclipse-now.ts";
import { useAstronomy, usePlace } from "./hooks.ts";

/** Today's band with the place's own sky. The sun needs no ephemeris; the moons come with it. */
export function AlmanacDateline(): JSX.Element {
  const { view, calendar } = useCampaign();
  const [place, astronomy, units] = [usePlace(), useAstronomy(), useWeatherUnits()];
  const { weather, clock } = view;
  const day = view.today.dayNumber;
  const found = useMemo(() => {
    if (!place) return undefined;
    const { moons = [] } = calendar.definition;
    return {
      sun: sunTrack(calendar, day, place),
      moons: astronomy ? moons.map((moon) => astronomy.moonTrack(calendar, moon, day, place)) : [],
      // One that peaks yesterday or tomorrow may reach over midnight.
      eclipses: astronomy?.comingEclipses(calendar, day - 1, place, { until: day + 1 }).eclipses,
    };
  }, [astronomy, calendar, day, place]);
  if (!place || !found) return <Dateline />;
  const { sun, moons, eclipses = [] } = found;
  const [eclipse] = eclipses.flatMap((each) => {
    const now = eclipseAt(calendar, each, clock.time - startOfDay(calendar, each.dayNumber));
    return now ? { ...now, name: capitalised(astronomy?.eclipseName(calendar, each) ?? "") } : [];
  });
  const horizon = Math.sin(HORIZON * RADIANS);
  return (
    <Dateline sky={{ sun, moons, horizon, eclipse, weather: weather?.sky }}>
      <p class="conditions">
        {weather && <WeatherIcon sky={weather.sky} />}
        <span>
          {weather &&
            `${capitalised(weather.sky)}, ${formatDegrees(weather.low, units)} to ${formatTemperature(weather.high, units)} at `}
          <Secret when={!!place.secret}>{place.name}</Secret>
        </span>
      </p>
    </Dateline>
  );
}
