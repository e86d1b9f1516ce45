import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Marks } from "../components/control.ts";
import "./files.css";

interface ChooserProps {
  /** Names the box that takes a paste. */
  readonly pasteLabel: string;
  readonly marks?: Partial<Marks>;
  onGiven(given: File | string): void;
  onSeveral(): void;
}

/** Takes one file that is dropped or chosen, or whatever is pasted. It reads none of them. */
export function Chooser({ pasteLabel, marks, onGiven, onSeveral }: ChooserProps): JSX.Element {
  const [over, setOver] = useState(false);

  function take(event: Event, data: DataTransfer | null, textFirst: boolean): void {
    event.preventDefault();
    setOver(false);
    const text = data?.getData("text/plain");
    const [file, second] = data?.files ?? [];
    // A spreadsheet copies a picture of its cells along with their text.
    if (text && (!file || (textFirst && file.type.startsWith("image/")))) onGiven(text);
    else if (second) onSeveral();
    else if (file) onGiven(file);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button and the box inside do the same
    <div
      class={over ? "chooser over" : "chooser"}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => take(event, event.dataTransfer, false)}
      onPaste={(event) => take(event, event.clipboardData, true)}
    >
      <label class="button">
        Choose a file
        <input
          {...marks}
          type="file"
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) onGiven(file);
            // So that the same file can be chosen again once it is mended.
            input.value = "";
          }}
        />
      </label>
      <textarea
        rows={1}
        aria-label={pasteLabel}
        placeholder="or drop or paste it here"
        onInput={({ currentTarget: box }) => {
          // Some phone keyboards insert the clipboard without a paste event.
          if (!/[\n}]/.test(box.value.trim())) return;
          onGiven(box.value);
          box.value = "";
        }}
      />
    </div>
  );
}
