import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PlaceView } from "../../../rules/almanac/campaign/places.ts";
import type { DatedEclipse, EclipseList } from "../../../rules/almanac/eclipses.ts";
import { timeOf } from "../../../rules/campaign/engine.ts";
import { capitalised } from "../../../rules/core/words.ts";
import { CommandButton, Empty, Section, useCampaign } from "../../campaign/kit/index.ts";
import { useAstronomy, usePlace } from "./hooks.ts";

const AT_A_TIME = 4;

interface EclipseProps {
  readonly eclipse: DatedEclipse;
  readonly title: string;
  readonly place: PlaceView;
}

function Eclipse({ eclipse, title, place }: EclipseProps): JSX.Element {
  const { view, calendar } = useCampaign();
  const { date, dayNumber, text, peak, peakSeconds, begins, ends } = eclipse;
  const isNoted = view.notes.some((note) => note.day === dayNumber && note.title === title);
  const about = `At ${place.name} it peaks at ${peak}, and is seen from ${begins} to ${ends}.`;
  return (
    <li>
      <p>
        {title}
        <br />
        <small>
          {text}, {peak}
          {isNoted && " · a deadline"}
        </small>
      </p>
      {!isNoted && timeOf(calendar, { day: dayNumber, second: peakSeconds }) > view.clock.time && (
        <CommandButton
          class="quiet"
          label={`Make it a deadline: ${text}`}
          command={{ type: "note.add", title, date, time: peak, text: about, stops: true }}
        >
          Make it a deadline
        </CommandButton>
      )}
    </li>
  );
}

/** For the GM: those that will be seen from where the party is. */
export function Eclipses(): JSX.Element | null {
  const { view, calendar, isGm } = useCampaign();
  const [place, astronomy] = [usePlace(), useAstronomy()];
  const [list, setList] = useState<EclipseList>();
  const search = (from: number): EclipseList | undefined =>
    isGm && place
      ? astronomy?.comingEclipses(calendar, from, place, { count: AT_A_TIME })
      : undefined;
  const today = view.today.dayNumber;
  // After the page is drawn, since a search looks at many moons.
  useEffect(() => setList(search(today)), [calendar, place, astronomy, today]);
  if (!list || !place || !astronomy) return null;
  const { eclipses, next } = list;
  const more = (from: number): void => {
    const found = search(from);
    if (found) setList({ ...found, eclipses: [...eclipses, ...found.eclipses] });
  };
  return (
    <Section title="Coming eclipses">
      {eclipses.length === 0 && (
        <Empty>
          None is in sight. In an invented world, edit the calendar to give a moon a cycle of them.
        </Empty>
      )}
      <ul class="ruled">
        {eclipses.map((eclipse, at) => (
          <Eclipse
            key={at}
            {...{ eclipse, place }}
            title={capitalised(astronomy.eclipseName(calendar, eclipse))}
          />
        ))}
      </ul>
      {next !== null && (
        <button type="button" class="quiet" onClick={() => more(next)}>
          Later ones
        </button>
      )}
      <small>{astronomy.accuracyNotes[astronomy.accuracyOn(calendar, today)]}</small>
    </Section>
  );
}
