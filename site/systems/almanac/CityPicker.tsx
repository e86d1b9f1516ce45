import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { cities } from "../../../rules/almanac/cities.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { Select } from "../../components/choices.tsx";

const options = [
  { value: "", label: "Somewhere of your own" },
  ...cities.map(({ name }) => ({ value: name, label: name })),
];

/** Fills a place's fields from a city. */
export function CityPicker({ onPick }: { onPick(drafts: Given): void }): JSX.Element {
  const id = useId();
  const [chosen, setChosen] = useState("");
  const pick = (name: string): void => {
    setChosen(name);
    onPick({ ...cities.find((city) => city.name === name) });
  };
  return (
    <div class="field">
      <label for={id}>Start from a city</label>
      <Select id={id} options={options} value={chosen} onChange={pick} />
    </div>
  );
}
