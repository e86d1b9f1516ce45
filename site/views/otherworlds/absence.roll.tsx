import "./absence.css";
import type { JSX } from "preact";
import type rule from "../../../rules/otherworlds/absence.ts";
import { formatPeriod } from "../../../rules/otherworlds/absence.ts";
import type { Chronicle, Happening } from "../../../rules/otherworlds/digest.ts";
import type { RollViewProps } from "../../calculator/view.ts";

function Events({
  title,
  unit,
  chronicle,
}: {
  title: string;
  unit: "Month" | "Year";
  chronicle: Chronicle;
}): JSX.Element | null {
  const events = [...chronicle.earlier, ...chronicle.recent];
  if (events.length === 0) return null;
  // "Month 3,577" means nothing at the table, so recent events are counted back from the return.
  const when = (happening: Happening, at: number): string => {
    if (at < chronicle.earlier.length) return formatPeriod(unit, happening);
    const back = events.length - at;
    return back > 1 ? `${back} ${unit.toLowerCase()}s ago` : `Last ${unit.toLowerCase()}`;
  };
  return (
    <details class="digest" open>
      <summary>{title}</summary>
      <dl>
        {events.map((happening, at) => (
          <div key={at}>
            <dt class="faint">{when(happening, at)}</dt>
            <dd>
              {events.findIndex(({ face }) => face === happening.face) < at && <i>Again: </i>}
              {happening.event}
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** What the travellers missed, oldest first. */
export default function AbsenceRoll({ roll }: RollViewProps<typeof rule>): JSX.Element {
  return (
    <>
      <Events title="The world" unit="Month" chronicle={roll.world} />
      {roll.personal.map((each, at) => (
        <Events key={at} title={each.traveller} unit="Year" chronicle={each} />
      ))}
    </>
  );
}
