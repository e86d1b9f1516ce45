import type { JSX } from "preact";
import { dayAt, readTime } from "../../../rules/campaign/engine.ts";
import type { Field, Option } from "../../../rules/core/field.ts";
import { DatePicker } from "../../calendar/DatePicker.tsx";
import { Select } from "../../components/choices.tsx";
import type { ControlProps, Controls } from "../../components/control.ts";
import { CategoryBox } from "./CategoryBox.tsx";
import { useCampaign } from "./context.ts";
import { Lazy } from "./Lazy.tsx";
import { MarkdownBox } from "./MarkdownBox.tsx";
import { RepeatPicker } from "./RepeatPicker.tsx";
import { RowsControl } from "./RowsControl.tsx";

/** A field, with what can be picked for it if it names a thing in the campaign. */
export interface Picker extends Field<unknown> {
  readonly choices?: readonly Option<string>[];
}

function Pick({ field, marks, value, onChange }: ControlProps): JSX.Element {
  const { choices = [], optional } = field as Picker;
  const chosen = choices.some((choice) => choice.value === value) ? `${value}` : "";
  const blank = choices.length === 0 ? "None to choose from" : optional ? "—" : "Choose…";
  const options = optional || !chosen ? [{ value: "", label: blank }, ...choices] : choices;
  return <Select {...marks} options={options} value={chosen} onChange={onChange} />;
}

function Prose({ marks, value, onChange }: ControlProps): JSX.Element {
  return (
    <textarea
      {...marks}
      rows={3}
      value={[value].flat().join("\n")}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function CampaignDate({ id, marks, value, onChange }: ControlProps): JSX.Element {
  const { calendar, view } = useCampaign();
  const today = view.today.dayNumber;
  return (
    <DatePicker
      {...{ id, marks, calendar, today, onChange }}
      read={(typed) => dayAt(calendar, readTime(calendar, view.clock.time, typed, ""))}
      value={`${value ?? ""}`}
    />
  );
}

function Climate(props: ControlProps): JSX.Element {
  return (
    <Lazy load={() => import("../../calendar/ClimatePicker.tsx")}>
      {({ ClimatePicker }) => <ClimatePicker {...props} />}
    </Lazy>
  );
}

export const controls: Controls = {
  pick: Pick,
  prose: Prose,
  markdown: MarkdownBox,
  date: CampaignDate,
  repeat: RepeatPicker,
  category: CategoryBox,
  rows: RowsControl,
  climate: Climate,
};
