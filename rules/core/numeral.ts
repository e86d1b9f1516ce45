import { quote, Refusal } from "./refusal.ts";

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const DECIMAL_COMMA = /^[+-]?\d*,\d+$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*$/;
const GROUPED_WITH_DECIMALS = /^[+-]?[1-9]\d{0,2}(,\d{3})+\.\d+$/;

/**
 * A number as people type it: `2.5`, `2,5`, `−3`, `1 000`. NaN when it is not one.
 * `1,500` and `1.500` mean 1500 where only `thousands` could be meant, as in a population.
 */
export function readNumeral(typed: string, thousands = false): number {
  if (/^\d+$/.test(typed)) return Number(typed);
  if (typed.length > 40) return Number.NaN;
  const text = typed.normalize("NFKC").trim().replace(/^[−–]/, "-");
  const grouped = GROUPED.exec(text);
  if (grouped) {
    const couldBeDecimal = !thousands && !grouped[2];
    if (couldBeDecimal && grouped[1] === ".") return Number(text);
    const digits = text.replace(/[^\d-]/g, "");
    if (!couldBeDecimal || grouped[1] !== ",") return Number(digits);
    const fix = `Write ${digits} or ${Number(text.replace(",", "."))}.`;
    const reason = `${quote(text)} is ambiguous: the comma could mark thousands or decimals.`;
    throw new Refusal("bad-input", "", reason, fix);
  }
  if (PLAIN.test(text)) return Number(text);
  if (DECIMAL_COMMA.test(text)) return Number(text.replace(",", "."));
  return GROUPED_WITH_DECIMALS.test(text) ? Number(text.replaceAll(",", "")) : Number.NaN;
}
