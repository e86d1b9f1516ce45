import type { JSX } from "preact";
import type rule from "../../../../rules/calendar/rumours.ts";
import type { TableFigure } from "../../../../rules/core/figure.ts";
import type { RollViewProps } from "../../../calculator/view.ts";

export default function RumoursHeard({ roll }: RollViewProps<typeof rule>): JSX.Element {
  return (
    <ol>
      {roll.rumours.map(({ text, face, repeated }, at) => (
        <li key={at}>
          {text}{" "}
          <small>
            (rolled {face}
            {repeated && ", heard before"})
          </small>
        </li>
      ))}
    </ol>
  );
}

RumoursHeard.asTable = ({ roll }: RollViewProps<typeof rule>): TableFigure => ({
  kind: "table",
  title: "The rumours heard",
  columns: ["Rolled", "Rumour"],
  rows: roll.rumours.map(({ face, text }) => [`${face}`, text]),
});
