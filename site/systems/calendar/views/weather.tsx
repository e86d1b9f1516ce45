import type { JSX } from "preact";
import {
  formatPrecipitation,
  formatTemperature,
  formatWind,
} from "../../../../rules/almanac/weather-units.ts";
import { calendarOf } from "../../../../rules/calendar/calendar.ts";
import { formatDay } from "../../../../rules/calendar/day.ts";
import type rule from "../../../../rules/calendar/weather.ts";
import type { TableFigure } from "../../../../rules/core/figure.ts";
import type { AnswerProps } from "../../../calculator/view.ts";
import { Forecast } from "../../../calendar/Forecast.tsx";
import { chosenUnits, UnitsSwitch } from "../../../calendar/UnitsSwitch.tsx";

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

if (!import.meta.env.EMBED) {
  WeatherAnswer.asTable = ({ input, result }: AnswerProps<typeof rule>): TableFigure => ({
    kind: "table",
    title: "Invented weather",
    long: true,
    columns: ["Day", "Weather", "High", "Low", "Fall", "Wind"],
    rows: result.days.map((day) => [
      formatDay(calendarOf(input.calendar), day.dayNumber),
      day.sentence,
      formatTemperature(day.high, chosenUnits()),
      formatTemperature(day.low, chosenUnits()),
      formatPrecipitation(day.precipitation, chosenUnits()),
      formatWind(day.wind, chosenUnits()),
    ]),
  });
}
