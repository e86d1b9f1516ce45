import "./gallery.css";
import type { ComponentChildren, JSX } from "preact";
import { type Calendar, calendarOf } from "../../rules/calendar/calendar.ts";
import { placeOf } from "../../rules/calendar/dates.ts";
import { formatDay } from "../../rules/calendar/day.ts";
import { seasonOn } from "../../rules/calendar/seasons.ts";
import { systems } from "../../rules/core/systems.ts";
import { listed, plural } from "../../rules/core/words.ts";
import type { ChoicesProps } from "./CalendarPicker.tsx";
import { useCalendarOptions } from "./CalendarSelect.tsx";
import { seasonHue } from "./DayCell.tsx";

/** For the presets that have no publisher. */
const ORIGINS: Readonly<Record<string, string>> = {
  sajavedra: `House rules, by ${systems.calendar.source?.by}`,
  gregorian: "Our own world, as in Call of Cthulhu",
};

/** The first year of play: a bar for each month, in its season's colour. */
function YearStrip({ calendar }: { calendar: Calendar }): JSX.Element {
  const { ordinal, yearShape } = placeOf(calendar, calendar.start);
  const opens = calendar.days.before(ordinal);
  const gap = yearShape.days / 150;
  return (
    <svg viewBox={`0 0 ${yearShape.days} 1`} preserveAspectRatio="none" aria-hidden="true">
      {yearShape.byMonth.map(({ month, days, daysBefore }) => {
        const season = seasonOn(calendar, opens + daysBefore + (days >> 1));
        const fill = calendar.definition.seasons?.[season]?.colour ?? seasonHue(season);
        const width = Math.max(days - gap, days / 2);
        return <rect key={month} x={daysBefore} height="1" {...{ width, fill }} />;
      })}
    </svg>
  );
}

function factsOf(calendar: Calendar): string {
  const { weekdays, moons = [] } = calendar.definition;
  const sky =
    moons.length > 2 ? plural(moons.length, "moon") : listed(moons.map(({ name }) => name));
  const days = plural(Math.floor(calendar.days.total / calendar.kinds.length), "day");
  return [`${days} in weeks of ${weekdays.length}`, sky].filter(Boolean).join(" · ");
}

interface CardProps {
  readonly id?: string;
  readonly checked: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
  onChange?(): void;
}

function Card({ id, checked, onChange, children, ...label }: CardProps): JSX.Element {
  return (
    <label {...label}>
      <input
        type="radio"
        name="calendar"
        class="visually-hidden"
        id={checked ? id : undefined}
        {...{ checked, onChange }}
      />
      {children}
    </label>
  );
}

/** The choices of `CalendarSelect` as cards, and one for a file, which stands for no value. */
export function Gallery(props: ChoicesProps): JSX.Element {
  const { id, onChange, onImport } = props;
  const { options, chosen } = useCalendarOptions(props);
  return (
    <div class="calendar-cards" role="radiogroup" aria-label="Calendars">
      {options.map(({ value, label, choice }) => {
        const calendar = calendarOf(choice);
        const { source } = calendar.definition;
        return (
          <Card key={value} id={id} checked={value === chosen} onChange={() => onChange(choice)}>
            <strong>{label}</strong>
            <YearStrip calendar={calendar} />
            <span>{formatDay(calendar, calendar.start)}</span>
            <small>{factsOf(calendar)}</small>
            <small class="origin">
              {source ? `After ${source.title}, by ${source.by}` : ORIGINS[value]}
            </small>
          </Card>
        );
      })}
      <Card id={id} class="import" checked={!chosen} onChange={onImport}>
        <strong>Import your own</strong>
        <small>From another calendar tool, notes and all</small>
      </Card>
    </div>
  );
}
