import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Contents } from "../../../rules/files/contents.ts";
import { Failure } from "../../components/Failure.tsx";
import { FileDrop } from "../../files/FileDrop.tsx";
import { Tick } from "../../files/Tick.tsx";
import { unmarkedLabel } from "../../files/unmarked.ts";
import { useRequest } from "../kit/request.ts";

interface StartFromFileProps {
  /** `open` lets players see the notes that the file does not mark. */
  onStart(found: Contents, open: boolean): Promise<void>;
}

function Start({ found, onStart }: StartFromFileProps & { found: Contents }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { run, busy, error } = useRequest();
  const unmarked = found.notes.filter(({ secret }) => secret === undefined).length;
  return (
    <>
      {unmarked > 0 && (
        <Tick checked={open} onChange={setOpen}>
          {unmarkedLabel(unmarked)}
        </Tick>
      )}
      <Failure error={error} />
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={busy}
          onClick={() => run(() => onStart(found, open))}
        >
          Start from this file
        </button>
      </div>
    </>
  );
}

/** Reads another tool's calendar, shows what it holds, and starts a campaign with all of it. */
export function StartFromFile(props: StartFromFileProps): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => place.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={place}>
      <FileDrop wanted={["calendar"]}>{(found) => <Start {...props} found={found} />}</FileDrop>
    </div>
  );
}
