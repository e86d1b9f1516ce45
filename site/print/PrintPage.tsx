import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Given } from "../../rules/core/inputs.ts";
import { Select } from "../components/choices.tsx";
import { type SheetName, sheetNames, sheets } from "../sheets/systems.ts";
import { Contents } from "./Contents.tsx";
import { PrintForm } from "./PrintForm.tsx";
import { usualOptions } from "./printing.ts";
import { type Entered, NOTHING_ENTERED, useReading } from "./reading.ts";

/** Make any sheet from what is typed, pasted or dropped. Nothing leaves the browser. */
export function PrintPage(): JSX.Element {
  const [sheet, setSheet] = useState(sheetNames[0] as SheetName);
  const [options, setOptions] = useState<Given>(usualOptions());
  const [entered, setEntered] = useState<Partial<Record<SheetName, Entered>>>({});
  const [previewing, setPreviewing] = useState(false);
  const here = entered[sheet] ?? NOTHING_ENTERED;
  const reading = useReading(sheet, here);
  // The box was ticked for the rows that were there at the time.
  const untick = (): void => setOptions({ ...options, showUnmarked: undefined });

  const placeholderView = (
    <div class="page-preview">
      <div class="row">
        <small>A ready-made example</small>
        <button type="button" onClick={() => setPreviewing(true)}>
          Preview my sheet
        </button>
      </div>
      <div class="pages">
        <img src={`/print/${sheet}.svg`} alt={`An example: ${sheets[sheet].title}`} />
      </div>
    </div>
  );

  return (
    <PrintForm
      {...{ sheet, options }}
      source={reading.source}
      held={reading.held}
      placeholderView={previewing ? undefined : placeholderView}
      onChange={(changed) => {
        setOptions(changed);
        setPreviewing(true);
      }}
    >
      <div class="field">
        <label for="print-sheet">Sheet</label>
        <Select
          id="print-sheet"
          options={sheetNames.map((value) => ({ value, label: sheets[value].title }))}
          value={sheet}
          onChange={(name) => {
            untick();
            setSheet(name as SheetName);
          }}
        />
        <small>{sheets[sheet].about}</small>
      </div>
      <Contents
        {...{ sheet, reading }}
        entered={here}
        onChange={(changed) => {
          if (changed.files !== here.files) untick();
          setEntered({ ...entered, [sheet]: changed });
          setPreviewing(true);
        }}
      />
    </PrintForm>
  );
}
