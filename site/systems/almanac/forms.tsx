import type { JSX } from "preact";
import type { PlaceView } from "../../../rules/almanac/campaign/places.ts";
import type { WeatherDay } from "../../../rules/almanac/weather.ts";
import { weatherFields } from "../../../rules/almanac/weather-figures.ts";
import {
  fromImperial,
  imperialUnits,
  toImperial,
  type WeatherMeasure,
} from "../../../rules/almanac/weather-units.ts";
import { dayAt } from "../../../rules/calendar/clock.ts";
import { dateOf } from "../../../rules/calendar/dates.ts";
import type { View } from "../../../rules/campaign/engine.ts";
import { optional } from "../../../rules/core/field.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { numberField } from "../../../rules/core/scalars.ts";
import { chosenUnits } from "../../calendar/UnitsSwitch.tsx";
import { editForm, type Form, picked, useCampaign } from "../../campaign/kit/index.ts";
import { Lazy } from "../../campaign/kit/Lazy.tsx";
import { draftValue } from "../../components/drafts.ts";

function CityChoice({ drafts, type }: { drafts: Given; type(drafts: Given): void }): JSX.Element {
  const { view, calendar } = useCampaign();
  // Its offset depends on the year, which must not be one that travellers have yet to learn.
  const left = view.journeys.flatMap(({ believes, departedAt }) => (believes ? departedAt : []));
  const { year } = dateOf(calendar, dayAt(calendar, Math.min(view.clock.time, ...left)));
  return (
    <Lazy load={() => import("../../calendar/CitySelect.tsx")}>
      {({ CitySelect }) => (
        <CitySelect place={drafts} year={year} onPick={(city) => type({ ...city })} />
      )}
    </Lazy>
  );
}

export const placeForm: Form = {
  type: "place.add",
  title: "Add a place",
  submit: "Add the place",
  lead: (drafts, type) => <CityChoice {...{ drafts, type }} />,
};

export function editPlaceForm(id: string): Form {
  return editForm("place.edit", id, "Edit the place", { remove: "place.remove" });
}

export function overrulingOn(view: View, place: string, day: number): object | undefined {
  return view.overruledDays.findLast((row) => row.place === place && row.day === day);
}

const MEASURES = Object.keys(imperialUnits) as WeatherMeasure[];

const imperialFields = Object.fromEntries(
  MEASURES.map((name) => {
    const { label } = weatherFields[name];
    return [name, optional(numberField({ label, unit: imperialUnits[name], min: -300, max: 800 }))];
  }),
);

function converted(figures: Given, convert: typeof toImperial): Given {
  const changes = MEASURES.flatMap((name) => {
    const figure = draftValue(
      imperialFields[name] as (typeof imperialFields)[string],
      figures[name],
    );
    return figure === undefined ? [] : [[name, convert(name, figure)]];
  });
  return { ...figures, ...Object.fromEntries(changes) };
}

/** It is typed in the units that the GM reads. */
export function overruleForm(view: View, place: PlaceView, weather: WeatherDay): Form {
  const show = ["sky", "high", "low", "sentence"];
  const fold = ["precipitation", "wind", "windFrom"];
  const now = picked({ ...overrulingOn(view, place.id, weather.dayNumber) }, [...show, ...fold]);
  const form: Form = {
    type: "weather.set",
    title: "Overrule the weather",
    submit: "Save",
    given: { place: place.id, date: weather.date },
    initial: now,
    show,
    fold,
    aside: () => <small>What you leave empty follows the forecast. Empty it all to go back.</small>,
  };
  if (chosenUnits() === "metric") return form;
  return {
    ...form,
    initial: converted(now, toImperial),
    fields: imperialFields,
    build: (inputs) => ({ ...converted(inputs, fromImperial), type: "weather.set" }),
  };
}
