import type { JSX } from "preact";
import {
  formatPrecipitation,
  formatTemperature,
  formatWind,
  type WeatherUnits,
} from "../../../../rules/almanac/weather-units.ts";
import { calendarOf } from "../../../../rules/calendar/calendar.ts";
import { formatDay } from "../../../../rules/calendar/day.ts";
import type rule from "../../../../rules/calendar/weather.ts";
import type { TableFigure } from "../../../../rules/core/figure.ts";
import type { AnswerProps } from "../../../calculator/view.ts";
import { Forecast } from "../../../calendar/Forecast.tsx";
import { UnitsSwitch } from "../../../calendar/UnitsSwitch.tsx";

export default function WeatherAnswer({ input, result }: AnswerProps<typeof rule>): JSX.Element {
  return (
    <>
      <div class="forecast-head">
        <small>Invented, and not the historical record.</small>
        <UnitsSwitch />
      </div>
      <Forecast calendar={calendarOf(input.calendar)} days={result.days} />
    </>
  );
}

/** Paper and pictures have no switch, so they give both. */
function inBoth(format: (figure: number, units: WeatherUnits) => string, figure: number): string {
  const unbroken = (units: WeatherUnits): string => format(figure, units).replace(" ", "\u00a0");
  return `${unbroken("metric")}, ${unbroken("imperial")}`;
}

if (!import.meta.env.EMBED) {
  WeatherAnswer.asTable = ({ input, result }: AnswerProps<typeof rule>): TableFigure => ({
    kind: "table",
    title: "Day by day",
    long: true,
    columns: ["Day", "Weather", "High", "Low", "Fall", "Wind"],
    rows: result.days.map((day) => [
      formatDay(calendarOf(input.calendar), day.dayNumber),
      day.sentence,
      inBoth(formatTemperature, day.high),
      inBoth(formatTemperature, day.low),
      day.precipitation > 0 ? inBoth(formatPrecipitation, day.precipitation) : "none",
      inBoth(formatWind, day.wind),
    ]),
  });
}
