import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type PresetId, presetIds, presets } from "../../rules/calendar/presets.ts";
import { capitalised } from "../../rules/core/words.ts";
import { describeWanted, tablesIn } from "../../rules/files/wanted.ts";
import { Select } from "../components/choices.tsx";
import { Failure } from "../components/Failure.tsx";
import { ONE_AT_A_TIME } from "../files/bytes.ts";
import { Chooser } from "../files/Chooser.tsx";
import { DateShifts, Losses } from "../files/Losses.tsx";
import { examples, type SheetName, sheets } from "../sheets/systems.ts";
import { type Entered, nameOf, type Read } from "./reading.ts";

interface ContentsProps {
  readonly sheet: SheetName;
  readonly entered: Entered;
  readonly reading: Read;
  onChange(entered: Entered): void;
}

function TableBox(props: {
  table: string;
  example?: { hint: string; text: string };
  text: string;
  onInput(text: string): void;
}): JSX.Element {
  const { table, example, text, onInput } = props;
  return (
    <div class="field">
      <label for={`print-${table}`}>{capitalised(table)}</label>
      <textarea
        id={`print-${table}`}
        class="code"
        rows={text ? 6 : 3}
        wrap="off"
        spellcheck={false}
        placeholder={example?.hint}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <small>
        Type a table, or paste cells with their headings. Left empty, it prints blank.{" "}
        {!text && example && (
          <button type="button" class="quiet" onClick={() => onInput(example.text)}>
            Fill in example {table}
          </button>
        )}
      </small>
    </div>
  );
}

/** Where a sheet's contents are typed, pasted or dropped. */
export function Contents({ sheet, entered, reading, onChange }: ContentsProps): JSX.Element | null {
  const { reads, needsCampaign, takesPreset, text } = sheets[sheet];
  const { files, typed, preset } = entered;
  const [several, setSeveral] = useState(false);
  const fault = several ? ONE_AT_A_TIME : reading.fault;
  const change = (changed: Partial<Entered>): void => {
    setSeveral(false);
    onChange({ ...entered, ...changed });
  };
  const boxFor = (table: string, example?: { hint: string; text: string }): JSX.Element => (
    <TableBox
      key={table}
      {...{ table, example }}
      text={typed[table] ?? ""}
      onInput={(text) => change({ typed: { ...typed, [table]: text } })}
    />
  );
  if (text)
    return (
      <>
        {boxFor(text.label, text)}
        <Failure error={fault} />
      </>
    );
  if (reads.length === 0 && !needsCampaign) return null;
  return (
    <>
      {takesPreset && (
        <div class="field">
          <label for="print-preset">Calendar</label>
          <Select
            id="print-preset"
            options={presetIds.map((value) => ({ value, label: presets[value].name }))}
            value={preset ?? presetIds[0]}
            onChange={(id) => change({ preset: id as PresetId })}
          />
          <small>
            Or give a file below, or <a href="/calendar/editor/">design your own</a>.
          </small>
        </div>
      )}
      {tablesIn(reads).map((table) => boxFor(table, examples[table]))}
      <div class="field">
        <Chooser
          pasteLabel="Paste an export"
          onGiven={(file) => change({ files: [...files, file] })}
          onSeveral={() => setSeveral(true)}
        />
        <small>
          Takes a campaign’s export{!needsCampaign && `; or ${describeWanted(reads)}`}. It stays in
          your browser.
        </small>
      </div>
      {files.map((file, at) => (
        <div class="row given" key={at}>
          {nameOf(file)}
          <button
            type="button"
            class="quiet"
            aria-label={`Remove ${nameOf(file)}`}
            onClick={() => change({ files: files.toSpliced(at, 1) })}
          >
            Remove
          </button>
        </div>
      ))}
      <Failure error={fault} />
      <DateShifts skipped={reading.skipped} />
      <Losses skipped={reading.skipped} />
    </>
  );
}
