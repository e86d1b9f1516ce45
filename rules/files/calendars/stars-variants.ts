// A Seasons & Stars file may hold variants, each of which overrides parts of its calendar.
import { presets } from "../../calendar/presets.ts";
import { type Given, isGiven } from "../../core/inputs.ts";
import { quote } from "../../core/refusal.ts";
import { JsonValue } from "../json.ts";
import { refuseFile } from "../limits.ts";
import { nameOf } from "./names.ts";

/** What the tool supplies where a calendar leaves a part out. */
function defaults(): Given {
  const { months, weekdays } = presets.gregorian;
  return {
    year: { epoch: 0, currentYear: 2024, startDay: 6 },
    leapYear: { rule: "gregorian", month: "February" },
    months,
    weekdays: [...weekdays.slice(-1), ...weekdays.slice(0, -1)].map((name) => ({ name })),
  };
}

/** The seasons and moon of the tool's own Gregorian calendar, which a file of variants relies on. */
function earth(): Given {
  const { seasons = [] } = presets.gregorian;
  return {
    seasons: seasons.map(({ name, month }) => ({ name, startMonth: month })),
    moons: [
      { name: "Luna", cycleLength: 29.53059, firstNewMoon: { year: 2024, month: 1, day: 11 } },
    ],
  };
}

function fields(part: JsonValue): Given {
  return isGiven(part.value) ? part.value : {};
}

function labelOf(file: JsonValue): string {
  const translations = file.at("translations");
  const label = translations
    .at("en")
    .at("label")
    .or(translations.members()[0]?.at("label") ?? file.at("label"));
  return nameOf(label.or(file.at("name")).or(file.at("id")), "Imported calendar");
}

function withVariant(base: JsonValue, variant: JsonValue): JsonValue {
  const [overrides, year, epoch] = [
    variant.at("overrides"),
    base.at("year"),
    variant.at("config").at("yearOffset"),
  ];
  const later = epoch.given ? epoch.whole() - year.at("epoch").whole(0) : 0;
  // Other parts name a month as the calendar itself does.
  const renamed = (list: string): Given[] =>
    base
      .at(list)
      .list()
      .map((part) => ({
        ...fields(part),
        ...fields(overrides.at(list).at(part.at("name").text())),
        known: part.at("name").value,
      }));
  const replaced = ["moons", "canonicalHours", "dateFormats"].filter(
    (key) => overrides.at(key).given,
  );
  return new JsonValue({
    ...fields(base),
    ...Object.fromEntries(replaced.map((key) => [key, overrides.at(key).value])),
    name: `${base.at("name").text()} (${nameOf(variant.at("name"), `${variant.key}`)})`,
    year: {
      ...fields(year),
      epoch: year.at("epoch").whole(0) + later,
      currentYear: year.at("currentYear").whole(1) + later,
      ...fields(overrides.at("year")),
    },
    months: renamed("months"),
    weekdays: renamed("weekdays"),
  });
}

/** The calendars in a file, with the one that the tool opens first. */
export function starsCalendars(file: JsonValue): JsonValue[] {
  const other = file.at("baseCalendar");
  if (other.given && other.keyword() !== "gregorian") {
    const reason = `This file only holds variants of the calendar ${quote(other.text())}.`;
    refuseFile(reason, "Give that calendar's own file, with these variants copied into it.");
  }
  const usual = new JsonValue(defaults());
  const merged = (key: string): Given => ({ ...fields(usual.at(key)), ...fields(file.at(key)) });
  const base = new JsonValue({
    ...fields(usual),
    ...(other.given && earth()),
    ...fields(file),
    name: labelOf(file),
    year: merged("year"),
    leapYear: merged("leapYear"),
  });
  const isDefault = (variant: JsonValue): number => Number(variant.at("default").flag());
  const variants = file
    .at("variants")
    .members(99)
    .sort((a, b) => isDefault(b) - isDefault(a));
  const replacesBase = variants[0] && (other.given || isDefault(variants[0]));
  return [
    ...(replacesBase ? [] : [base]),
    ...variants.map((variant) => withVariant(base, variant)),
  ];
}
