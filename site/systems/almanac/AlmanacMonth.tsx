import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { skyNames } from "../../../rules/almanac/weather-figures.ts";
import { formatDegrees, formatTemperature } from "../../../rules/almanac/weather-units.ts";
import { capitalised } from "../../../rules/core/words.ts";
import type { DayMarks } from "../../calendar/DayCell.tsx";
import { MonthView, type MonthViewProps } from "../../calendar/MonthView.tsx";
import { useWeatherUnits } from "../../calendar/UnitsSwitch.tsx";
import { WeatherIcon } from "../../calendar/WeatherIcon.tsx";
import { useCampaign } from "../../campaign/kit/index.ts";
import { useAstronomy, useMonthWeather, usePlace } from "./hooks.ts";

/** The month, with each day's weather, daylight and eclipse. */
export function AlmanacMonth(props: MonthViewProps): JSX.Element {
  const { calendar } = useCampaign();
  const { firstDayNumber: first, days } = props.grid;
  const [place, astronomy, units] = [usePlace(), useAstronomy(), useWeatherUnits()];
  const weatherOn = useMonthWeather(first);
  const skies = useMemo(
    () =>
      place &&
      astronomy &&
      Array.from({ length: days }, (_, at) => {
        const { sunrise, sunset } = astronomy.daylightOn(calendar, first + at, place);
        const eclipse = astronomy.eclipseOn(calendar, first + at, place);
        return {
          light: sunrise && sunset && `${sunrise}–${sunset}`,
          eclipse: eclipse && capitalised(astronomy.eclipseName(calendar, eclipse)),
        };
      }),
    [calendar, place, astronomy, first, days],
  );

  const extra: DayMarks["extra"] = (day) => {
    const weather = weatherOn(day);
    const { light, eclipse } = skies?.[day - first] ?? {};
    const words = weather && `${skyNames[weather.sky]}, ${formatTemperature(weather.high, units)}`;
    return {
      label: [eclipse, words, light && `daylight ${light}`].filter(Boolean).join(", "),
      marks: (
        <span class="day-outside" aria-hidden="true">
          {weather && (
            <span>
              <WeatherIcon sky={weather.sky} />
              {formatDegrees(weather.high, units)}
            </span>
          )}
          {light && <i>{light}</i>}
          {eclipse && <strong>Eclipse</strong>}
        </span>
      ),
    };
  };
  return <MonthView {...props} extra={place && extra} />;
}
