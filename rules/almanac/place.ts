import type { Field, FieldOptions } from "../core/field.ts";
import { readNumeral } from "../core/numeral.ts";
import { numberField } from "../core/scalars.ts";
import { formatNumber } from "../core/words.ts";
import { climateField } from "./climate.ts";

const PART = "(\\d+(?:[.,]\\d+)?)";
const ANGLE = new RegExp(
  `^([+-]?)${PART}(?:[°º:\\s]+${PART}(?:['′’:\\s]+${PART})?)?[°º'′’"″”\\s]*$`,
);
const COMPASS = /^(north|south|east|west|[nsew])?\s*(.*?)\s*(north|south|east|west|[nsew])?$/;

function tidy(typed: string): string {
  return typed.slice(0, 60).trim().toLowerCase().replace(/[−–]/g, "-");
}

/** `40.7`, `-5:30` or `40° 42′ 46″`, to five decimals. NaN when it is none of these. */
function readSexagesimal(text: string): number {
  const match = ANGLE.exec(text);
  if (!match) return readNumeral(text);
  const [whole = 0, minutes = 0, seconds = 0] = match
    .slice(2)
    .map((part = "0") => Number(part.replace(",", ".")));
  if (minutes >= 60 || seconds >= 60 || (match[3] && whole % 1)) return Number.NaN;
  const size = Math.round((whole + minutes / 60 + seconds / 3600) * 1e5) / 1e5;
  return match[1] === "-" ? 0 - size : size;
}

/** A number that is typed as text, since a phone's number pad has no N, W or colon. */
function typedNumberField(
  options: FieldOptions<number> & { readonly max: number; readonly examples: string },
  read: (text: string) => number,
): Field<number> {
  const { max, examples, ...rest } = options;
  const field = numberField({ ...rest, min: -max, max });
  return {
    ...field,
    control: { kind: "text", placeholder: examples },
    expects: `${field.expects}, such as ${examples}`,
    coerce: (given) => (typeof given === "string" ? read(tidy(given)) : given),
  };
}

/** `points` is the positive compass point's letter, then the negative one's. */
function readAngle(text: string, points: "ns" | "ew"): number {
  const [, before, angle = "", after] = COMPASS.exec(text) ?? [];
  const point = (before ?? after)?.charAt(0);
  if (!point) return readSexagesimal(angle);
  // In "-74 W" the sign and the point may or may not cancel.
  if ((before && after) || !points.includes(point) || angle.startsWith("-")) return Number.NaN;
  return point === points[0] ? readSexagesimal(angle) : 0 - readSexagesimal(angle);
}

function readOffset(text: string): number {
  if (/^(utc|gmt|z)$/.test(text)) return 0;
  const hours = text.replace(/^(utc|gmt)|\s*h(ours?)?$/g, "").replace(/^\s*([+-]?)\s*/, "$1");
  return readSexagesimal(hours.replace(/^([+-]?\d\d)(\d\d)$/, "$1:$2"));
}

/** `40.81° N, 73.95° W` */
export function formatCoordinates({
  latitude,
  longitude,
}: Record<"latitude" | "longitude", number>): string {
  const angle = (degrees: number, points: string): string =>
    `${formatNumber(Math.abs(degrees))}° ${points[Number(degrees < 0)]}`;
  return `${angle(latitude, "NS")}, ${angle(longitude, "EW")}`;
}

/** The whole hour that is nearest to a place's sun, for one that gives no offset. */
export function nearestOffset(longitude: number): number {
  return Math.round(longitude / 15) + 0;
}

/** Where a place is, and what its weather is like. */
export const placeFields = {
  latitude: typedNumberField(
    { label: "Latitude", help: "South is negative.", max: 90, examples: "40.7 N or -33.9" },
    (text) => readAngle(text, "ns"),
  ),
  longitude: typedNumberField(
    { label: "Longitude", help: "West is negative.", max: 180, examples: "74 W or 151.2" },
    (text) => readAngle(text, "ew"),
  ),
  utcOffset: typedNumberField(
    {
      label: "UTC offset",
      help: "Hours that its clocks are ahead of Greenwich.",
      max: 14,
      examples: "-5 or +5:30",
    },
    readOffset,
  ),
  climate: climateField,
};
