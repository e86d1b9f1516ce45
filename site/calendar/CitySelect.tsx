import type { JSX } from "preact";
import { type City, cities, citiesIn, citiesNote } from "../../rules/almanac/cities.ts";
import type { Whereabouts } from "../../rules/almanac/sky-track.ts";
import { type CalendarChoice, calendarOf } from "../../rules/calendar/calendar.ts";
import { dateOf } from "../../rules/calendar/dates.ts";
import { readDate } from "../../rules/calendar/reading.ts";
import { Select } from "../components/choices.tsx";

const COORDINATES = ["latitude", "longitude", "utcOffset"] as const;

const options = [
  { value: "", label: "Somewhere else" },
  ...cities.map(({ name }) => ({ value: name, label: name })),
];

interface CitySelectProps {
  /** It shows the city that is at this place, if one is. */
  readonly place: Partial<Record<keyof Whereabouts, unknown>>;
  /** A city comes with the clock that it kept then. */
  readonly year: number;
  onPick(city: City): void;
}

export function CitySelect({ place, year, onPick }: CitySelectProps): JSX.Element {
  const offered = citiesIn(year);
  const here = offered.find((city) => COORDINATES.every((name) => city[name] === place[name]));
  function pick(picked: string): void {
    const city = offered.find(({ name }) => name === picked);
    if (city) onPick(city);
  }
  return (
    <div class="field">
      <label for="city">City</label>
      <Select
        id="city"
        options={here ? options.slice(1) : options}
        value={here?.name ?? ""}
        onChange={pick}
      />
      {here && <small>{citiesNote}</small>}
    </div>
  );
}

interface CalculatorCityProps {
  readonly input: Whereabouts & { readonly calendar: CalendarChoice; readonly date: string };
  isOpen(name: keyof Whereabouts): boolean;
  setInputs(place: Record<keyof Whereabouts, string>): void;
}

/** Fills in a calculator's place, unless any of it is locked. */
export function CalculatorCity({
  input,
  isOpen,
  setInputs,
}: CalculatorCityProps): JSX.Element | null {
  const pick = ({ latitude, longitude, utcOffset }: City): void =>
    setInputs({ latitude: `${latitude}`, longitude: `${longitude}`, utcOffset: `${utcOffset}` });
  const calendar = calendarOf(input.calendar);
  const { year } = dateOf(calendar, readDate(calendar, input.date));
  return COORDINATES.every(isOpen) ? <CitySelect place={input} year={year} onPick={pick} /> : null;
}
