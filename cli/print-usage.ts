import { calendarField } from "../rules/calendar/fields.ts";
import { presetIds } from "../rules/calendar/presets.ts";
import type { Field, Fields } from "../rules/core/field.ts";
import { type SheetName, sheetNames, sheets } from "../site/sheets/systems.ts";

/** `offset-x` for `offsetX`. */
export function flagOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function fieldsOf(sheet: SheetName): Fields {
  const { fields, takesPreset } = sheets[sheet];
  return takesPreset ? { ...fields, calendar: calendarField } : fields;
}

function placeholderOf(name: string, { control }: Field<unknown>): string {
  if (control.kind === "choice") return control.options.map(({ value }) => value).join("|");
  if (control.kind === "number") return control.unit?.toUpperCase() ?? "N";
  if (control.kind === "custom") return presetIds.join("|");
  return control.kind === "flag" ? "" : name.toUpperCase();
}

export function printUsage(): string {
  const groups = new Map<string, Set<string>>();
  for (const [name, field] of sheetNames.flatMap((sheet) => Object.entries(fieldsOf(sheet)))) {
    const takers = sheetNames.filter((sheet) => name in fieldsOf(sheet));
    const heading = takers.length === sheetNames.length ? "every sheet" : takers.join(", ");
    const flag = `--${flagOf(name)} ${placeholderOf(name, field)}`.padEnd(32);
    const line = `  ${flag} ${field.label}${field.help ? `. ${field.help}` : ""}`;
    groups.set(heading, (groups.get(heading) ?? new Set<string>()).add(line));
  }
  return [
    "Usage: candlemark print <sheet> [FILE…] [-o OUT] [options]",
    "FILE is a table (CSV or .xlsx), a calendar or a campaign's export; with none, the sheet is blank.\nOUT is <sheet>.pdf unless it is given. For either, - means standard input or output.",
    `Sheets:\n${sheetNames.map((name) => `  ${name.padEnd(14)} ${sheets[name].about}`).join("\n")}`,
    ...[...groups].map(([heading, lines]) => `Options for ${heading}:\n${[...lines].join("\n")}`),
  ].join("\n\n");
}
