import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cities, citiesNote } from "../../rules/almanac/cities.ts";
import { type Climate, climateField } from "../../rules/almanac/climate.ts";
import { normalsOf } from "../../rules/almanac/climate-presets.ts";
import { placeFields } from "../../rules/almanac/place.ts";
import { type Given, isGiven } from "../../rules/core/inputs.ts";
import type { ControlProps } from "../components/control.ts";
import { draftValue, unpacked } from "../components/drafts.ts";
import { ClimateSelect } from "./ClimateSelect.tsx";
import { NormalsTable } from "./NormalsTable.tsx";

/** Given normals are never turned, so a southern preset is turned before it is edited. */
function figuresOf(climate: Climate, latitude = 0): Given {
  const normals = normalsOf(climate);
  if (typeof climate !== "string" || latitude >= 0) return normals;
  return Object.fromEntries(
    Object.entries(normals).map(([name, run]) => [name, [...run.slice(6), ...run.slice(0, 6)]]),
  );
}

/** A preset, a city's climate, or normals typed or pasted over either. */
export function ClimatePicker(props: ControlProps): JSX.Element {
  const { value, understood, siblings, onChange } = props;
  const [isOpen, setOpen] = useState(false);
  const climate = draftValue(climateField, value, understood as Climate | undefined);
  const typed = unpacked(value);
  const latitude = draftValue(placeFields.latitude, siblings?.latitude);
  const drafts = !climate && isGiven(typed) ? typed : figuresOf(climate ?? "temperate", latitude);
  return (
    <>
      <ClimateSelect {...props} cities={cities} />
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Monthly figures</summary>
        {isOpen && <NormalsTable drafts={drafts} onChange={onChange} />}
        <p class="faint">{citiesNote}</p>
      </details>
    </>
  );
}
