import * as v from "valibot";
import { groupField, listField } from "../core/collections.ts";
import type { Field, Input } from "../core/field.ts";
import { isGiven } from "../core/inputs.ts";
import { Refusal } from "../core/refusal.ts";
import { choiceField, numberField } from "../core/scalars.ts";
import { formatNumber, plural } from "../core/words.ts";

/** The presets' figures are in `climate-presets.ts`, so that a form need not load them. */
export const climateNames = {
  temperate: "Temperate",
  oceanic: "Oceanic",
  continental: "Continental",
  mediterranean: "Mediterranean",
  subtropical: "Humid subtropical",
  rainforest: "Rainforest",
  monsoon: "Monsoon",
  savanna: "Savanna",
  desert: "Hot desert",
  "cold-desert": "Cold desert",
  steppe: "Steppe",
  highland: "Tropical highland",
  alpine: "Alpine",
  subarctic: "Subarctic",
  tundra: "Tundra",
  polar: "Ice cap",
  sajavedra: "Sajavedra, wet and dry",
} as const;

export type ClimateId = keyof typeof climateNames;

export const climateIds = Object.keys(climateNames) as ClimateId[];

/** The least that falls on a wet day, in mm. */
export const LEAST_RAIN = 0.1;

// Rounded tables have a few millimetres in months with no wet day.
const TRACE = 5;

const limits = {
  high: { label: "Mean high", unit: "°C", min: -100, max: 70 },
  low: { label: "Mean low", unit: "°C", min: -100, max: 70 },
  wetDays: { label: "Wet days", min: 0, max: 31 },
  precipitation: { label: "Precipitation", unit: "mm", min: 0, max: 5000 },
};

function twelve(name: keyof typeof limits): Field<readonly number[]> {
  const { label } = limits[name];
  return listField(numberField(limits[name]), { label, min: 12, max: 12, separator: /[\s,;]+/ });
}

export const normalsFields = {
  high: twelve("high"),
  low: twelve("low"),
  wetDays: twelve("wetDays"),
  precipitation: twelve("precipitation"),
};

/** Twelve of each, from the start of the year: °C, °C, days, and mm in the month. */
export type Normals = Input<typeof normalsFields>;

/** What is stored and sent: a preset's id, or monthly normals. */
export type Climate = ClimateId | Normals;

function checkNormals(normals: Normals): Normals {
  normals.high.forEach((high, month) => {
    const low = normals.low[month] as number;
    const wetDays = normals.wetDays[month] as number;
    const rain = normals.precipitation[month] as number;
    const refuse = (name: keyof Normals, fault: string, fix: string): never => {
      throw new Refusal("bad-input", `${name}.${month}`, `Month ${month + 1} has ${fault}.`, fix);
    };
    if (low > high) refuse("low", "its low above its high", "Lower the low, or swap them.");
    if (rain > TRACE + 1000 * wetDays) {
      const fault = `${formatNumber(rain)} mm and ${plural(wetDays, "wet day")}`;
      refuse("wetDays", fault, "Give it more wet days, or less precipitation.");
    }
    if (wetDays > 1 + rain / LEAST_RAIN) {
      const fault = `${plural(wetDays, "wet day")} and ${formatNumber(rain)} mm`;
      refuse("precipitation", fault, `Give at least ${LEAST_RAIN} mm for each wet day.`);
    }
  });
  return normals;
}

const presetField = choiceField({
  label: "Climate",
  options: climateIds.map((value) => ({ value, label: climateNames[value] })),
});
const normalsField = groupField(normalsFields, { label: "Normals", settle: checkNormals });
const twelveNumbers = v.pipe(v.array(v.number()), v.length(12));

/** A preset's id or monthly normals. */
export const climateField: Field<Climate> = {
  label: "Climate",
  default: "temperate",
  control: { kind: "custom", name: "climate" },
  schema: v.union([
    presetField.schema,
    v.object({
      high: twelveNumbers,
      low: twelveNumbers,
      wetDays: twelveNumbers,
      precipitation: twelveNumbers,
    }),
  ]),
  expects: `${climateIds.join(", ")}, or monthly normals: twelve each of high, low, wetDays and precipitation`,
  coerce(given): unknown {
    const isNormals = typeof given === "string" ? /^\s*\{/.test(given) : isGiven(given);
    return (isNormals ? normalsField : presetField).coerce?.(given);
  },
};

/** Normals from a table of our own: 48 numbers, in the order of `normalsFields`. */
export function normalsFrom(table: string): Normals {
  const numbers = table.match(/[-.\d]+/g)?.map(Number) ?? [];
  const row = (at: number): number[] => numbers.slice(12 * at, 12 * at + 12);
  return { high: row(0), low: row(1), wetDays: row(2), precipitation: row(3) };
}
