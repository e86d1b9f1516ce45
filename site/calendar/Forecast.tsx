import "./forecast.css";
import type { JSX } from "preact";
import type { WeatherDay } from "../../rules/almanac/weather.ts";
import { skyNames } from "../../rules/almanac/weather-figures.ts";
import {
  formatDegrees,
  formatPrecipitation,
  formatWind,
} from "../../rules/almanac/weather-units.ts";
import type { Calendar } from "../../rules/calendar/calendar.ts";
import { formatDay } from "../../rules/calendar/day.ts";
import { useWeatherUnits } from "./UnitsSwitch.tsx";
import { WeatherIcon } from "./WeatherIcon.tsx";

interface ForecastProps {
  readonly calendar: Calendar;
  readonly days: readonly WeatherDay[];
}

/** Days of weather, each with its low and high on one scale. A long run scrolls. */
export function Forecast({ calendar, days }: ForecastProps): JSX.Element {
  const units = useWeatherUnits();
  const coldest = Math.min(...days.map((day) => day.low));
  const span = Math.max(...days.map((day) => day.high)) - coldest || 1;
  // A blog gives an embed only so much height.
  const isLong = days.length > (import.meta.env.EMBED ? 3 : 10);
  return (
    <ol
      class={isLong ? "forecast long" : "forecast"}
      aria-label="Forecast"
      tabIndex={isLong ? 0 : undefined}
    >
      {days.map(({ dayNumber, high, low, precipitation, wind, windFrom, sky, sentence }) => (
        <li key={dayNumber}>
          <WeatherIcon sky={sky} />
          <b>{formatDay(calendar, dayNumber)}</b>
          <span class="degrees">
            {formatDegrees(low, units)}
            <span class="visually-hidden"> to </span>
            <svg viewBox={`${coldest} 0 ${span} 1`} preserveAspectRatio="none" aria-hidden="true">
              <rect x={low} width={high - low} height="1" />
            </svg>
            <b>{formatDegrees(high, units)}</b>
          </span>
          <p>
            {sentence}{" "}
            <small>
              {skyNames[sky]}
              {precipitation > 0 && `, ${formatPrecipitation(precipitation, units)}`} · {windFrom}{" "}
              {formatWind(wind, units)}
            </small>
          </p>
        </li>
      ))}
    </ol>
  );
}
