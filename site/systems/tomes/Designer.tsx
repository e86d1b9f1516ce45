import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { View } from "../../../rules/campaign/engine.ts";
import { listField } from "../../../rules/core/collections.ts";
import { type Fields, fieldText, readField } from "../../../rules/core/field.ts";
import { type Given, readInputs } from "../../../rules/core/inputs.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import { choiceField } from "../../../rules/core/scalars.ts";
import { capitalised } from "../../../rules/core/words.ts";
import { fieldOnClock, fieldsOnClock } from "../../../rules/time/clock-fields.ts";
import { formatHours } from "../../../rules/time/format.ts";
import { type Attributes, attributeFields, bands } from "../../../rules/tomes/attributes.ts";
import {
  investigatorField,
  NO_AIDS,
  wholeTomeFields,
} from "../../../rules/tomes/campaign/fields.ts";
import design, { describeAttribute } from "../../../rules/tomes/design.ts";
import { type DesignedTome, designTomes } from "../../../rules/tomes/designer.ts";
import party, { describeCell } from "../../../rules/tomes/party.ts";
import type { Reader } from "../../../rules/tomes/reader.ts";
import { picked, useCampaign } from "../../campaign/kit/index.ts";
import { attempt, draftValue } from "../../components/drafts.ts";
import { FieldsControl } from "../../components/FieldsControl.tsx";

const ATTRIBUTES = Object.keys(bands) as (keyof Attributes)[];

const OPTIONS = 4;

interface DesignerProps {
  /** The tome as its form has it. */
  readonly drafts: Given;
  readonly view: View;
  /** Types into that form. */
  type(drafts: Given): void;
}

type NamedReader = Reader & {
  readonly name: string;
  readonly languages: readonly { name: string }[];
};

function readersOf(view: View, { id, language }: Given): NamedReader[] {
  const readers = view.characters.flatMap(({ id: character, name, investigator }) => {
    const reading = view.readings.find((each) => each.character === character && each.tome === id);
    return investigator ? [{ ...NO_AIDS, ...reading, ...investigator, name }] : [];
  });
  if (readers.length > 0) return readers;
  const languages = [{ name: `${language ?? ""}`.trim() }];
  const average = readField(investigatorField, {}) as object as Reader;
  return [{ ...NO_AIDS, ...average, languages, name: "An average reader" }];
}

function Times({ drafts, readers }: { drafts: Given; readers: NamedReader[] }): JSX.Element | null {
  const { lengths } = useCampaign().calendar;
  const names = [...ATTRIBUTES, "language", "mythos", "words"];
  const fields = picked(fieldsOnClock(wholeTomeFields, lengths), names) as Fields;
  const given = { ...picked(drafts, names), ...(drafts.words ? { length: "" } : {}) };
  const tome = attempt(() => readInputs(fields, given));
  const answer =
    tome instanceof Refusal
      ? tome
      : attempt(() => party.answer({ readers, tomes: [tome] } as never));
  if (answer instanceof Refusal) return null;
  return (
    <dl class="times">
      {answer.result.grid.map(([cell], at) => (
        <div key={at}>
          <dt>{readers[at]?.name}</dt>
          <dd>{cell && describeCell(cell, lengths)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Enter in one of its boxes would send the form around it, before a tome had been chosen. */
function keepOpen(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** Everyone's time on the tome being edited, and tomes that would take the time that is wanted. */
export function Designer({ drafts, view, type }: DesignerProps): JSX.Element {
  const [wish, setWish] = useState<Given>({});
  const readers = readersOf(view, drafts);
  const reader = readers[Number(wish.reader ?? 0)] ?? (readers[0] as NamedReader);
  const { lengths } = useCampaign().calendar;
  const attributes = fieldsOnClock(attributeFields, lengths);
  const wished = fieldOnClock(design.inputs.hours, lengths);
  const hours = draftValue(wished, wish.hours);
  const now = (name: keyof Attributes): number | undefined =>
    draftValue(attributes[name], drafts[name], attributes[name].default);
  const held = (wish.held ?? []) as (keyof Attributes)[];
  const fixed = Object.fromEntries(held.map((name) => [name, now(name)]));
  const options = useMemo(
    () => (hours ? designTomes(hours, fixed, reader, OPTIONS) : []),
    [hours, JSON.stringify([fixed, reader])],
  );
  const take = (option: DesignedTome): void => {
    const texts = ATTRIBUTES.map((name) => [name, fieldText(attributes[name], option[name])]);
    type({ ...Object.fromEntries(texts), ...(drafts.words ? { words: "" } : {}) });
  };
  const attribute = choiceField({
    label: "Attribute",
    options: ATTRIBUTES.map((value) => ({ value, label: capitalised(value) })),
  });
  const whom = readers.map(({ name }, at) => ({ value: `${at}`, label: name }));
  const fields: Fields = {
    hours: {
      ...wished,
      label: "Make it take",
      control: { kind: "text", placeholder: "30 h" },
    },
    ...(readers.length > 1 && {
      reader: choiceField({ label: "For", options: whom, default: "0" }),
    }),
    ...(hours && {
      held: {
        ...listField(attribute, { label: "Keep as it is", max: 6, default: [] }),
        advanced: true,
      },
    }),
  };
  return (
    <section class="designer aside" aria-label="Reading times" onKeyDown={keepOpen}>
      <h3 class="eyebrow">It will take</h3>
      <Times {...{ drafts, readers }} />
      <FieldsControl fields={fields} value={wish} onChange={setWish} />
      {options.length > 0 && <small>Press one to fill in the form with it.</small>}
      {options.map((option, at) => (
        <button
          key={at}
          type="button"
          class="design"
          aria-pressed={ATTRIBUTES.every((name) => now(name) === option[name])}
          onClick={() => take(option)}
        >
          <b>{formatHours(option.personalHours, lengths)}</b>
          <span>
            {capitalised(
              ATTRIBUTES.map((name) => describeAttribute(name, option[name], lengths)).join(", "),
            )}
          </span>
        </button>
      ))}
    </section>
  );
}
