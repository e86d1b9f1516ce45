import type { RuleSheet } from "../../../print/AnswerPrint.tsx";

export default [
  { rules: /^calendar\/sky$/, sheet: "almanac", label: "Print this month’s sky" },
  { rules: /^calendar\/weather$/, sheet: "almanac", label: "Print this weather" },
] satisfies RuleSheet[];
