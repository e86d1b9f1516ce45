import type { JSX } from "preact";
import { formatSign } from "../../../rules/calendar/day.ts";
import { phaseNames } from "../../../rules/calendar/moons.ts";
import { formatTimeOfDay } from "../../../rules/campaign/engine.ts";
import { capitalised } from "../../../rules/core/words.ts";
import { Moon, moonHue } from "../../calendar/Moon.tsx";
import { useCampaign } from "../kit/index.ts";
import { ClockControls } from "./ClockControls.tsx";

/** The date as this link believes it, with the GM's clock beside it. */
export function Dateline(): JSX.Element {
  const { view, calendar } = useCampaign();
  const { today, clock } = view;
  const { sign, yearOfSign } = today;
  const hour = clock.time % calendar.lengths.day !== 0 && formatTimeOfDay(calendar, clock.time);
  return (
    <section class="dateline row" aria-label="The date">
      <div>
        <p class="eyebrow">{[today.weekday, today.dayName, hour].filter(Boolean).join(" · ")}</p>
        <p class="date" aria-live="polite">
          {today.text}
        </p>
        <ul class="skies">
          {today.season && <li>{today.season}</li>}
          {today.moons.map(({ name, phase }, at) => (
            <li key={at}>
              <Moon
                phase={phaseNames.indexOf(phase)}
                colour={view.calendar.moons?.[at]?.colour ?? moonHue(at)}
              />
              {name}, {phase}
            </li>
          ))}
          {sign && yearOfSign && (
            <li>
              {capitalised(formatSign({ sign, yearOfSign }))}
              {today.overdue && ", overdue"}
            </li>
          )}
          {today.mood && <li>{today.mood}</li>}
          {today.cycles.map(({ value }, at) => (
            <li key={`cycle ${at}`}>{value}</li>
          ))}
        </ul>
        {clock.believed && (
          <p class="faint">By the travellers’ own reckoning, which may be wrong.</p>
        )}
      </div>
      <ClockControls />
    </section>
  );
}
