import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { City } from "../../rules/almanac/cities.ts";
import { climateField, climateIds, climateNames } from "../../rules/almanac/climate.ts";
import { isGiven } from "../../rules/core/inputs.ts";
import { Select } from "../components/choices.tsx";
import type { ControlProps } from "../components/control.ts";
import { draftValue, unpacked } from "../components/drafts.ts";

/** The presets, any cities, and the last normals of the user's own, which stay on offer. */
export function ClimateSelect({
  marks,
  value,
  understood = climateField.default,
  cities = [],
  onChange,
}: ControlProps & { readonly cities?: readonly City[] }): JSX.Element {
  const own = useRef<unknown>();
  const climate = draftValue(climateField, value, understood);
  const text = JSON.stringify(climate);
  const city = cities.find((each) => JSON.stringify(each.climate) === text);
  const isOwn = !city && isGiven(unpacked(value));
  if (isOwn) own.current = value;
  const options = [
    ...(own.current ? [{ value: "own", label: "Your own figures" }] : []),
    ...climateIds.map((id) => ({ value: id, label: climateNames[id] })),
    ...cities.map(({ name }) => ({ value: name, label: `Like ${name}` })),
  ];
  const choose = (chosen: string): void => {
    const normals = cities.find(({ name }) => name === chosen)?.climate;
    onChange(chosen === "own" ? own.current : (normals ?? chosen));
  };
  const shown = isOwn ? "own" : (city?.name ?? `${climate}`);
  return <Select {...marks} options={options} value={shown} onChange={choose} />;
}
