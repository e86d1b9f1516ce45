import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { describeDay } from "../../../rules/calendar/day.ts";
import { nth } from "../../../rules/calendar/eras.ts";
import { quarters, type Repeat } from "../../../rules/calendar/repeat.ts";
import { readDay } from "../../../rules/campaign/engine.ts";
import type { Option } from "../../../rules/core/field.ts";
import { isGiven } from "../../../rules/core/inputs.ts";
import { DatePicker } from "../../calendar/DatePicker.tsx";
import { numbered, Select } from "../../components/choices.tsx";
import type { ControlProps } from "../../components/control.ts";
import { attempt } from "../../components/drafts.ts";
import { labelOf, OWN_CONDITIONS, readyMade } from "./conditions.ts";
import { useCampaign } from "./context.ts";
import { Lazy } from "./Lazy.tsx";

const PATTERNS: Readonly<Record<string, readonly [string, Repeat?]>> = {
  "": ["Never"],
  days: ["Every so many days", { kind: "days", every: 3 }],
  weekly: ["Weekly", { kind: "weekly" }],
  monthly: ["Monthly", { kind: "monthly" }],
  last: ["On the last day of each month", { kind: "monthly", last: true }],
  weekday: ["On a certain weekday of the month", { kind: "weekday", nth: 1, weekday: 1 }],
  moon: ["On a phase of the moon", { kind: "moon", moon: 1, phase: "full" }],
  yearly: ["Yearly", { kind: "yearly" }],
};

/** The settings of a repeat that are chosen from a list: name, label and choices. */
function partsOf({ definition }: Calendar, repeat: Repeat): [string, string, Option[]][] {
  const { months, weekdays, moons = [] } = definition;
  if (repeat.kind === "moon") {
    return [
      ["moon", "Which moon", numbered(moons.map(({ name }) => name))],
      ["phase", "Phase", quarters.map((phase) => ({ value: phase, label: phase }))],
    ];
  }
  if (repeat.kind !== "weekday") return [];
  const places = [...new Set([1, 2, 3, 4, 5, -1, -2, repeat.nth])];
  const everyMonth = { value: "", label: "every month" };
  const place = (n: number): string => (n > 0 ? nth(n) : n === -1 ? "last" : `${nth(-n)} last`);
  return [
    ["nth", "Which one", places.map((n) => ({ value: n, label: place(n) }))],
    ["weekday", "Weekday", numbered(months[(repeat.month ?? 0) - 1]?.weekdays ?? weekdays)],
    ["month", "Of which month", [everyMonth, ...numbered(months.map(({ name }) => name))]],
  ];
}

export function RepeatPicker({ id, marks, value, siblings, onChange }: ControlProps): JSX.Element {
  const { calendar, view } = useCampaign();
  const untilId = useId();
  const repeat = isGiven(value) ? (value as Repeat) : undefined;
  const settings: Readonly<Record<string, unknown>> = { ...repeat };
  const [until, setUntil] = useState(() =>
    typeof settings.until === "number"
      ? describeDay(calendar, settings.until).date
      : `${settings.until ?? ""}`,
  );
  const set = (name: string, typed: string): void => {
    const read = /^-?\d+$/.test(typed) ? Number(typed) : typed || undefined;
    onChange({ ...repeat, [name]: read });
  };
  const endOn = (typed: string): void => {
    setUntil(typed);
    const day = attempt(() => readDay(calendar, view.clock.time, typed, ""));
    onChange({ ...repeat, until: typeof day === "number" ? day : typed || undefined });
  };
  const conditions = readyMade(calendar, view);
  const choose = (name: string): void => {
    const kept = name === OWN_CONDITIONS && repeat?.kind === "when" && repeat.when;
    // One's own conditions go on from the ready-made one that is there.
    const when = kept
      ? { kind: "all", of: kept.kind === "all" ? [...kept.of, { kind: "month", is: [1] }] : [kept] }
      : conditions[name];
    const usual = when ? { kind: "when", when } : PATTERNS[name]?.[1];
    onChange(usual ? { ...usual, until: repeat?.until } : "");
  };
  const pattern =
    repeat?.kind === "when"
      ? labelOf(repeat.when, conditions)
      : settings.last
        ? "last"
        : (repeat?.kind ?? "");
  const patterns = Object.entries(PATTERNS)
    .filter(([name]) => name !== "moon" || calendar.definition.moons?.length)
    .map(([value, [label]]) => ({ value, label }))
    .concat(Object.keys(conditions).map((label) => ({ value: label, label })));
  return (
    <div class="repeat">
      <Select id={id} {...marks} options={patterns} value={pattern} onChange={choose} />
      {repeat?.kind === "when" && (
        <Lazy load={() => import("./ConditionBuilder.tsx")}>
          {({ ConditionBuilder }) => (
            <ConditionBuilder {...{ repeat, onChange }} date={`${siblings?.date || "today"}`} />
          )}
        </Lazy>
      )}
      {repeat?.kind === "days" && (
        <label>
          Days apart
          <input
            type="text"
            inputMode="numeric"
            value={repeat.every ?? ""}
            onInput={(event) => set("every", event.currentTarget.value)}
          />
        </label>
      )}
      {repeat && (
        <>
          <div class="row">
            {partsOf(calendar, repeat).map(([name, label, choices]) => (
              <Select
                key={name}
                aria-label={label}
                options={choices}
                value={`${settings[name] ?? ""}`}
                onChange={(typed) => set(name, typed)}
              />
            ))}
          </div>
          <div>
            <label for={untilId}>Last day, if it ends</label>
            <DatePicker
              id={untilId}
              calendar={calendar}
              today={view.today.dayNumber}
              value={until}
              onChange={endOn}
            />
          </div>
        </>
      )}
    </div>
  );
}
