import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import type { CalendarDefinition } from "../../../rules/calendar/definition.ts";
import type { Refusal } from "../../../rules/core/refusal.ts";
import { seasonHue } from "../DayCell.tsx";
import { MOONLIGHT } from "../Moon.tsx";
import { type BoxProps, DayBox, NamesBox, NumberBox } from "./boxes.tsx";
import { withSetting } from "./edits.ts";
import type { Draft, GroupSetting, ListSetting, PlainSetting, Setting } from "./settings.ts";

export interface Editing {
  /** The whole draft, and the last calendar that it made. */
  readonly draft: CalendarDefinition;
  readonly calendar: Calendar;
  readonly refusal?: Refusal;
}

interface PartProps<S, V> {
  readonly editing: Editing;
  readonly setting: S;
  /** Its place in a refusal: `months.2.days`. */
  readonly path: string;
  readonly value: V;
  onChange(value: unknown): void;
}

export function faultIn({ refusal }: Editing, path: string): boolean {
  return `${refusal?.field}.`.startsWith(`${path}.`);
}

function Fault({
  editing: { refusal },
  path,
}: {
  editing: Editing;
  path: string;
}): JSX.Element | null {
  return refusal?.field === path ? (
    <small class="error">
      {refusal.reason} {refusal.fix}
    </small>
  ) : null;
}

function box(
  { kind, options }: PlainSetting,
  { draft, calendar }: Editing,
  props: BoxProps,
): JSX.Element {
  const { marks, value, onChange } = props;
  if (kind === "number") return <NumberBox {...props} />;
  if (kind === "names") return <NamesBox {...props} />;
  if (kind === "dayNumber") return <DayBox {...props} calendar={calendar} />;
  if (kind === "flag") {
    return (
      <input
        {...marks}
        type="checkbox"
        checked={!!value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  }
  if (kind === "text" || kind === "colour") {
    const onInput = (event: Event): void => onChange((event.target as HTMLInputElement).value);
    return kind === "text" ? (
      <input {...marks} type="text" autocomplete="off" value={`${value ?? ""}`} onInput={onInput} />
    ) : (
      <input {...marks} type="color" value={`${value ?? marks.placeholder}`} onInput={onInput} />
    );
  }
  const names = kind === "month" ? draft.months?.map(({ name }) => name) : draft.weekdays;
  const choices = options ?? (names ?? []).map((name, at) => [at + 1, name] as const);
  return (
    <select
      {...marks}
      value={`${value ?? choices[0]?.[0]}`}
      onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.[0])}
    >
      {choices.map(([choice, label]) => (
        <option key={choice} value={choice}>
          {label}
        </option>
      ))}
    </select>
  );
}

function defaultColour(path: string): string | undefined {
  const [list, at] = path.split(".");
  return list === "seasons" ? seasonHue(Number(at)) : MOONLIGHT;
}

function Plain({
  editing,
  setting,
  path,
  value,
  onChange,
}: PartProps<PlainSetting, unknown>): JSX.Element {
  const id = useId();
  const { kind, label, hint, blank } = setting;
  const fault = faultIn(editing, path) ? editing.refusal : undefined;
  const reason = kind === "dayNumber" ? "This calendar has no such date." : fault?.reason;
  const marks = {
    id,
    "data-setting": path,
    placeholder: kind === "colour" ? defaultColour(path) : blank,
    "aria-invalid": !!fault,
    "aria-describedby": `${id}-note`,
  };
  const control = box(setting, editing, { marks, value, onChange });
  return (
    <div class={`field setting-${kind}`}>
      <label for={id} class={kind === "flag" ? "tick" : undefined}>
        {kind === "flag" && control}
        {label}
      </label>
      {kind !== "flag" && control}
      <small id={`${id}-note`} class={fault && "error"}>
        {fault ? reason : hint}
      </small>
    </div>
  );
}

function Group(props: PartProps<GroupSetting, Draft | undefined>): JSX.Element {
  const { editing, setting, path, value, onChange } = props;
  return (
    <fieldset class="field setting-group">
      <legend>
        <label class="tick">
          <input
            type="checkbox"
            data-setting={path}
            checked={!!value}
            onChange={() => onChange(value ? undefined : setting.fresh(editing.draft))}
          />
          {setting.label}
        </label>
      </legend>
      {value && <SettingsForm {...props} setting={setting.settings} value={value} />}
      <Fault editing={editing} path={path} />
    </fieldset>
  );
}

function List({
  editing,
  setting,
  path,
  value = [],
  onChange,
}: PartProps<ListSetting, readonly Draft[] | undefined>): JSX.Element {
  const { item, reversed, label, hint } = setting;
  const items = reversed ? value.toReversed() : value;
  const change = (changed: Draft[]): void => onChange(reversed ? changed.toReversed() : changed);
  const swap = (at: number): void =>
    change(items.toSpliced(at - 1, 2, items[at] as Draft, items[at - 1] as Draft));
  return (
    <fieldset class="field setting-list">
      {label && items.length > 0 && <legend>{label}</legend>}
      {items.map((each, at) => {
        const name = `${item} ${at + 1}`;
        const place = `${path}.${reversed ? items.length - 1 - at : at}`;
        return (
          <fieldset key={at} class="entry" aria-label={name}>
            <SettingsForm
              editing={editing}
              setting={setting.settings}
              path={place}
              value={each}
              onChange={(changed) => change(items.with(at, changed as Draft))}
            >
              <button
                type="button"
                class="quiet"
                aria-label={`Move ${name} up`}
                disabled={at === 0}
                onClick={() => swap(at)}
              >
                ↑
              </button>
              <button
                type="button"
                class="quiet"
                aria-label={`Remove ${name}`}
                onClick={() => change(items.toSpliced(at, 1))}
              >
                ×
              </button>
            </SettingsForm>
            <Fault editing={editing} path={place} />
          </fieldset>
        );
      })}
      {hint && (items.length > 0 || !label) && <small>{hint}</small>}
      <Fault editing={editing} path={path} />
      <button
        type="button"
        disabled={items.length >= setting.max}
        onClick={() => change([...items, setting.fresh(items, editing.draft)])}
      >
        Add {/^[aeiou]/.test(item) ? "an" : "a"} {item}
      </button>
    </fieldset>
  );
}

/** The controls for one part of a definition. Its children are buttons that act on the part. */
export function SettingsForm(
  props: PartProps<readonly Setting[], Draft> & { children?: JSX.Element[] },
): JSX.Element {
  const { editing, path, value, onChange, children } = props;
  const [unfolded, setUnfolded] = useState<boolean>();
  const pathOf = (key: string): string => (path ? `${path}.${key}` : key);
  const settings = props.setting.filter((setting) => setting.shown?.(value) ?? true);
  const more = settings.filter((setting) => setting.more);
  const inUse = more.some(({ key }) => value[key] !== undefined);
  const faulty = more.some(({ key }) => faultIn(editing, pathOf(key)));
  if (faulty && !unfolded) setUnfolded(true);
  const draw = (setting: Setting): JSX.Element => {
    const { key } = setting;
    const part = {
      editing,
      path: pathOf(key),
      onChange: (changed: unknown) => onChange(withSetting(value, key, changed)),
    };
    if (setting.kind === "list")
      return <List key={key} {...part} setting={setting} value={value[key] as Draft[]} />;
    if (setting.kind === "group")
      return <Group key={key} {...part} setting={setting} value={value[key] as Draft} />;
    return <Plain key={key} {...part} setting={setting} value={value[key]} />;
  };
  return (
    <div class="settings">
      {settings.filter((setting) => !setting.more).map(draw)}
      {children && (
        <div class="entry-buttons">
          {more.length > 0 && (
            <button
              type="button"
              class="quiet"
              aria-expanded={!!unfolded}
              onClick={() => setUnfolded(!unfolded)}
            >
              {unfolded ? "Less" : "More"}
              {inUse && !unfolded && " •"}
            </button>
          )}
          {children}
        </div>
      )}
      {unfolded && <div class="settings">{more.map(draw)}</div>}
    </div>
  );
}
