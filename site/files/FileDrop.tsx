import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Calendar } from "../../rules/calendar/calendar.ts";
import { type Contents, tableNames, type Wanted } from "../../rules/files/contents.ts";
import { describeWanted } from "../../rules/files/wanted.ts";
import { bytesOf, messageOf, ONE_AT_A_TIME } from "./bytes.ts";
import { Chooser } from "./Chooser.tsx";
import type { Found } from "./Found.tsx";
import { countUnmarked, unmarkedLabel, withSecrecy } from "./secrecy.ts";
import { Templates } from "./Templates.tsx";

interface FileDropProps {
  readonly wanted: readonly Wanted[];
  /** The calendar of the dates in a table of notes. */
  readonly calendar?: Calendar;
  /** What the confirming button says. */
  readonly confirm?: string;
  /** Asks whether players may see what the file does not mark as secret or open. */
  readonly shared?: boolean;
  /** If it throws, its message is shown and the preview stays. */
  onConfirm(found: Contents): unknown;
}

interface Preview {
  readonly given: File | string;
  readonly pick: number;
  readonly found: Contents;
  /** The one that its dates were read in, which a campaign may since have replaced. */
  readonly calendar?: Calendar;
  readonly View: typeof Found;
}

function isEmpty(found: Contents): boolean {
  return !found.calendar && tableNames.every((name) => found[name].length === 0);
}

/**
 * Drop, choose or paste a file; see what it holds; confirm. The file is read in the browser,
 * and only what the preview shows reaches `onConfirm`.
 */
export function FileDrop(props: FileDropProps): JSX.Element {
  const { wanted, calendar, confirm = "Use this", shared, onConfirm } = props;
  const [preview, setPreview] = useState<Preview>();
  const [status, setStatus] = useState("");
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  const [open, setOpen] = useState(false);
  const latest = useRef(0);
  const root = useRef<HTMLDivElement>(null);

  async function read(given: File | string, pick = 1): Promise<void> {
    const turn = ++latest.current;
    const name = typeof given === "string" ? "what was pasted" : given.name;
    setError("");
    setStatus(`Reading ${name}…`);
    try {
      const [content, { readFile }, { Found: View }] = await Promise.all([
        typeof given === "string" ? given : bytesOf(given),
        import("../../rules/files/read.ts"),
        import("./Found.tsx"),
      ]);
      const found = await readFile(content, wanted, { calendar, pick });
      if (turn !== latest.current) return;
      setPreview({ given, pick, found, calendar, View });
      setOpen(false);
      setStatus(
        `Read ${name} (${found.source}).${isEmpty(found) ? " It has a header, but no rows." : ""}`,
      );
    } catch (refusal) {
      if (turn !== latest.current) return;
      setPreview(undefined);
      setStatus("");
      setError(messageOf(refusal));
    }
  }

  function close(outcome: string): void {
    setPreview(undefined);
    setStatus(outcome);
    setError("");
    root.current?.querySelector("input")?.focus({ preventScroll: true });
  }

  async function accept({ found }: Preview): Promise<void> {
    setBusy(true);
    try {
      await onConfirm(shared ? withSecrecy(found, !open) : found);
      close("Done.");
    } catch (refusal) {
      setError(messageOf(refusal));
    }
    setBusy(false);
  }

  const calendars = preview?.found.calendars ?? [];
  const unmarked = countUnmarked(preview?.found ?? {});
  return (
    <div class="file-drop" ref={root}>
      <Chooser
        pasteLabel="Paste cells or an export"
        onGiven={read}
        onSeveral={() => setError(ONE_AT_A_TIME)}
      />
      {!preview && (
        <small>
          Takes {describeWanted(wanted)}. It is read here, in your browser.{" "}
          <Templates {...{ wanted, calendar }} onError={(fault) => setError(messageOf(fault))} />
        </small>
      )}
      <p role="status">{status}</p>
      {preview && calendars.length > 1 && (
        <label>
          Calendar{" "}
          <select
            value={preview.pick}
            onChange={(event) => read(preview.given, +event.currentTarget.value)}
          >
            {calendars.map((name, index) => (
              <option key={index} value={index + 1}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {preview && <preview.View found={preview.found} calendar={preview.calendar} />}
      {shared && unmarked > 0 && (
        <label class="tick">
          <input type="checkbox" checked={open} onChange={() => setOpen(!open)} />
          {unmarkedLabel(unmarked)}
        </label>
      )}
      {error && (
        <p role="alert" class="notice error">
          {error}
        </p>
      )}
      {preview && (
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={busy || isEmpty(preview.found)}
            onClick={() => accept(preview)}
          >
            {confirm}
          </button>
          <button type="button" disabled={busy} onClick={() => close("")}>
            Cancel
          </button>
        </div>
      )}
    </div>
  );
}
