import type { Unit } from "../../rules/core/figure.ts";
import { formatChance, formatNumber } from "../../rules/core/words.ts";
import { formatHours, formatSpan } from "../../rules/time/format.ts";

const FORMATS = {
  hours: formatHours,
  span: formatSpan,
  number: formatNumber,
  chance: formatChance,
};

export function formatAmount(value: number, unit: Unit | "chance"): string {
  return FORMATS[unit](value);
}
