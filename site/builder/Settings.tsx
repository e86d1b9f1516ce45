import type { JSX } from "preact";
import { capitalised } from "../../rules/core/words.ts";
import { type EmbedOptions, TITLE_LENGTH } from "../../rules/links/address.ts";
import { openFields } from "../embed/open-fields.ts";
import type { Embeddable } from "./embeddable.ts";

export interface SettingsProps {
  readonly subject: Embeddable;
  readonly options: EmbedOptions;
  onChange(options: EmbedOptions): void;
}

const ACCESS = { open: "Open", lock: "Locked", hide: "Hidden" };

function FieldAccess({ subject, options, onChange }: SettingsProps): JSX.Element {
  const { fields, given } = subject;
  const open = openFields(fields, { given, options });
  const accessOf = (name: string): string =>
    name in open ? "open" : options.hide?.includes(name) ? "hide" : "lock";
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
      <div class="switch">
        {Object.entries(ACCESS).map(([access, word]) => (
          <button
            key={access}
            type="button"
            aria-pressed={names.every((name) => accessOf(name) === access)}
            onClick={() => set(names, access)}
          >
            {word}
          </button>
        ))}
      </div>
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
          <div class="switch">
            {([undefined, "light", "dark"] as const).map((theme) => (
              <button
                key={theme}
                type="button"
                aria-pressed={theme === options.theme}
                onClick={() => onChange({ ...options, theme })}
              >
                {capitalised(theme ?? "automatic")}
              </button>
            ))}
          </div>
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
