import type { JSX } from "preact";
import type { WeatherSky } from "../../rules/almanac/weather-figures.ts";

const CLOUD = "M7 15a4 4 0 0 1-.5-8 5.5 5.5 0 0 1 10.5 1 3.5 3.5 0 0 1 0 7z";
const LOW_CLOUD = "M10 20a3.5 3.5 0 0 1 0-7 4.5 4.5 0 0 1 8.5 1 3 3 0 0 1 0 6z";
const PEEPING_SUN = "M5.5 11.5a4 4 0 1 1 6.5-4.3M8 1v1M1 8h1M3 3l.8.8M13 3l-.8.8";
const GOLD = "#c98a12";
const BLUE = "#4f8fc9";

/** Each sky's cloud, and what goes with it in a colour. */
const DRAWINGS: Readonly<Record<WeatherSky, readonly [string, string?, string?]>> = {
  clear: [
    "",
    "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 3v2m0 14v2M3 12h2m14 0h2M5.5 5.5 7 7m10 10 1.5 1.5m0-13L17 7M7 17l-1.5 1.5",
    GOLD,
  ],
  fair: [
    "M13 21a2.5 2.5 0 0 1 0-5 3.5 3.5 0 0 1 6.5 1 2 2 0 0 1 0 4z",
    "M9 14a4 4 0 1 1 5-3M10 2v1.5M2 10h1.5M4.3 4.3l1 1m10.4-1-1 1M4.3 15.7l1-1",
    GOLD,
  ],
  cloudy: [LOW_CLOUD, PEEPING_SUN, GOLD],
  overcast: [`${LOW_CLOUD}M4 13a3.2 3.2 0 0 1 1-6 4.5 4.5 0 0 1 8.7-.5`],
  fog: ["M5 7h14M3 11h14M7 15h14M5 19h12"],
  drizzle: [CLOUD, "M9 18v1m6-1v1m-3 1v1", BLUE],
  rain: [CLOUD, "M8 18l-1 4m5.5-4-1 4m5.5-4-1 4", BLUE],
  thunderstorm: [CLOUD, "M13 13l-3 5h4l-3 5", GOLD],
  sleet: [CLOUD, "M8 18l-1 4m7.5-4v4m-1.7-3 3.4 2m0-2-3.4 2", BLUE],
  snow: [CLOUD, "M8 18v4m-1.7-3 3.4 2m0-2-3.4 2M16 18v4m-1.7-3 3.4 2m0-2-3.4 2", BLUE],
};

/** As tall as the text around it. Without a `label` it is hidden from screen readers. */
export function WeatherIcon({ sky, label }: { sky: WeatherSky; label?: string }): JSX.Element {
  const [cloud, rest, colour] = DRAWINGS[sky];
  return (
    <svg
      class="weather-icon"
      viewBox="0 0 24 24"
      width="1.2em"
      height="1.2em"
      fill="none"
      stroke="currentColor"
      stroke-width="1.4"
      stroke-linecap="round"
      stroke-linejoin="round"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={cloud} />
      <path d={rest} stroke={colour} />
    </svg>
  );
}
