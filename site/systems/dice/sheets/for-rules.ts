import type { RuleSheet } from "../../../print/AnswerPrint.tsx";

export default [
  { rules: /^dice\/table$/, sheet: "table-cards", label: "Print it as a card" },
] satisfies RuleSheet[];
