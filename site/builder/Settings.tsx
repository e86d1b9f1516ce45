import type { JSX } from "preact";
import { type EmbedOptions, TITLE_LENGTH } from "../../rules/links/address.ts";
import { Switch } from "../components/choices.tsx";
import { openFields } from "../embed/open-fields.ts";
import type { Embeddable } from "./embeddable.ts";

export interface SettingsProps {
  readonly subject: Embeddable;
  readonly options: EmbedOptions;
  onChange(options: EmbedOptions): void;
}

const ACCESS = { Open: "open", Locked: "lock", Hidden: "hide" };
const THEMES = { Automatic: undefined, Light: "light", Dark: "dark" } as const;

function FieldAccess({ subject, options, onChange }: SettingsProps): JSX.Element {
  const { fields, given } = subject;
  const open = openFields(fields, { given, options });
  const accessOf = (name: string): string =>
    name in open ? "open" : options.hide?.includes(name) ? "hide" : "lock";
  const sharedBy = (names: string[]): string => [...new Set(names.map(accessOf))].join();
  const set = (names: string[], access: string): void => {
    const listOf = (kind: "lock" | "hide"): string[] =>
      Object.keys(fields).filter((name) =>
        names.includes(name) ? access === kind : options[kind]?.includes(name),
      );
    onChange({ ...options, lock: listOf("lock"), hide: listOf("hide") });
  };
  const row = (label: string, names: string[]): JSX.Element => (
    <fieldset key={label} class="access" aria-label={label}>
      <span>{label}</span>
      <Switch options={ACCESS} value={sharedBy(names)} onChange={(access) => set(names, access)} />
    </fieldset>
  );
  return (
    <details>
      <summary>Choose what readers can change</summary>
      {row("All inputs", Object.keys(fields))}
      {Object.entries(fields).map(([name, { label }]) => row(label, [name]))}
      <small>
        Hidden is not secret: the address and the working still hold the value.
        {"edition" in fields && " The edition stays open while a characteristic is."}
      </small>
    </details>
  );
}

export function Settings(props: SettingsProps): JSX.Element {
  const { subject, options, onChange } = props;
  return (
    <div class="fields">
      <div class="field wide">
        <label for="embed-title">Title</label>
        <input
          id="embed-title"
          type="text"
          maxLength={TITLE_LENGTH}
          placeholder={subject.title}
          value={options.title ?? ""}
          onInput={(event) => onChange({ ...options, title: event.currentTarget.value })}
        />
      </div>
      <div class="row">
        <fieldset class="field">
          <legend>Scheme</legend>
          <Switch
            options={THEMES}
            value={options.theme}
            onChange={(theme) => onChange({ ...options, theme })}
          />
        </fieldset>
        <div class="field">
          <label for="embed-accent">Accent</label>
          <input
            id="embed-accent"
            type="color"
            value={`#${options.accent ?? "8d2a1b"}`}
            onInput={(event) =>
              onChange({ ...options, accent: event.currentTarget.value.slice(1) })
            }
          />
        </div>
      </div>
      {Object.keys(subject.fields).length > 0 && <FieldAccess {...props} />}
    </div>
  );
}
