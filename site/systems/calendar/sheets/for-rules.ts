import type { RuleSheet } from "../../../print/AnswerPrint.tsx";

export default [
  { rules: /^calendar\/(date|month)$/, sheet: "calendar", label: "Print this month" },
  { rules: /^calendar\/import$/, sheet: "calendar", label: "Print this calendar" },
] satisfies RuleSheet[];
