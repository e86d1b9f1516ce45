import type { RuleSheet } from "../../../print/AnswerPrint.tsx";

export default [
  { rules: /^study\/plan$/, sheet: "season-ledger", label: "Print this plan" },
  { rules: /^study\//, sheet: "book-cards", label: "Print book cards" },
] satisfies RuleSheet[];
