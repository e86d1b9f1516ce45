import type { RuleSheet } from "../../../print/AnswerPrint.tsx";

export default [
  { rules: /^truths\//, sheet: "truth-cards", label: "Print a truth card" },
] satisfies RuleSheet[];
