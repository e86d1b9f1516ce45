import type { JSX } from "preact";
import { cities, citiesNote } from "../../rules/almanac/cities.ts";
import type { Whereabouts } from "../../rules/almanac/sky-track.ts";
import { Select } from "../components/choices.tsx";

const PLACE = ["latitude", "longitude", "utcOffset"] as const;

const options = [
  { value: "", label: "Somewhere else" },
  ...cities.map(({ name }) => ({ value: name, label: name })),
];

interface CitySelectProps {
  readonly input: Whereabouts;
  isOpen(name: keyof Whereabouts): boolean;
  setInputs(place: Record<keyof Whereabouts, string>): void;
}

/** Fills in a calculator's place, unless any of it is locked. */
export function CitySelect({ input, isOpen, setInputs }: CitySelectProps): JSX.Element | null {
  if (!PLACE.every(isOpen)) return null;
  const here = cities.find((city) => PLACE.every((name) => city[name] === input[name]));
  function pick(picked: string): void {
    const city = cities.find(({ name }) => name === picked);
    if (!city) return;
    const { latitude, longitude, utcOffset } = city;
    setInputs({ latitude: `${latitude}`, longitude: `${longitude}`, utcOffset: `${utcOffset}` });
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
