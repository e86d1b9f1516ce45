import "./absence.css";
import type { JSX } from "preact";
import type { TableFigure } from "../../../../rules/core/figure.ts";
import type rule from "../../../../rules/otherworlds/absence.ts";
import { formatPeriod } from "../../../../rules/otherworlds/absence.ts";
import type { Chronicle } from "../../../../rules/otherworlds/digest.ts";
import type { RollViewProps } from "../../../calculator/view.ts";

interface Section {
  readonly title: string;
  readonly events: readonly { when: string; event: string; repeated: boolean }[];
}

function sectionOf(title: string, unit: "Month" | "Year", { earlier, recent }: Chronicle): Section {
  const all = [...earlier, ...recent];
  const events = all.map((happening, at) => {
    // "Month 3,577" means nothing at the table, so recent events are counted back from the return.
    const back = all.length - at;
    const ago = back > 1 ? `${back} ${unit.toLowerCase()}s ago` : `Last ${unit.toLowerCase()}`;
    return {
      when: at < earlier.length ? formatPeriod(unit, happening) : ago,
      event: happening.event,
      repeated: all.findIndex(({ face }) => face === happening.face) < at,
    };
  });
  return { title, events };
}

function sectionsOf({ roll }: RollViewProps<typeof rule>): Section[] {
  return [
    sectionOf("The world", "Month", roll.world),
    ...roll.personal.map((each) => sectionOf(each.traveller, "Year", each)),
  ].filter(({ events }) => events.length > 0);
}

/** What the travellers missed, oldest first. */
export default function AbsenceRoll(props: RollViewProps<typeof rule>): JSX.Element {
  return (
    <>
      {sectionsOf(props).map(({ title, events }, section) => (
        <details key={section} class="digest" open>
          <summary>{title}</summary>
          <dl>
            {events.map(({ when, event, repeated }, at) => (
              <div key={at}>
                <dt class="faint">{when}</dt>
                <dd>
                  {repeated && <i>Again: </i>}
                  {event}
                </dd>
              </div>
            ))}
          </dl>
        </details>
      ))}
    </>
  );
}

AbsenceRoll.asTable = (props: RollViewProps<typeof rule>): TableFigure => ({
  kind: "table",
  title: "What they missed",
  columns: ["For", "When", "Event"],
  rows: sectionsOf(props).flatMap(({ title, events }) =>
    events.map(({ when, event }) => [title, when, event]),
  ),
});
