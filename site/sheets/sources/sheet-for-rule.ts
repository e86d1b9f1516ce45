import type { SheetName } from "../options.ts";

// Kept apart from the layouts, since the button reads it before anything else is loaded.

const fitting: readonly (readonly [rules: RegExp, sheet: SheetName, label: string])[] = [
  [/^tomes\/(reading-time|sessions)$/, "tome-cards", "Print this tome"],
  [/^tomes\/design$/, "tome-cards", "Print these tomes"],
  [/^tomes\/party$/, "party-grid", "Print this grid"],
  [/^study\/plan$/, "season-ledger", "Print this plan"],
  [/^study\//, "book-cards", "Print book cards"],
  [/^calendar\/(date|month)$/, "calendar", "Print this month"],
  [/^calendar\/import$/, "calendar", "Print this calendar"],
  [/^truths\//, "truth-cards", "Print a truth card"],
];

/** The sheet that suits a calculator, and what its button says. */
export function sheetForRule(ruleId: string): { sheet: SheetName; label: string } {
  const [, sheet = "reference", label = "Print this answer"] =
    fitting.find(([rules]) => rules.test(ruleId)) ?? [];
  return { sheet, label };
}
