import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { importCampaign } from "../client/index.ts";
import { useErrand } from "../kit/errand.ts";
import { adopt } from "./remembered.ts";

/** Makes a new campaign from an exported one, and opens it. */
export function ImportButton(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useErrand();
  const take = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await run(async () => adopt(await importCampaign(file)));
    input.value = "";
  };
  return (
    <>
      <button type="button" disabled={busy} onClick={() => chooser.current?.click()}>
        {busy ? "Importing…" : "Import a campaign"}
      </button>
      <input ref={chooser} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      {error && (
        <p class="notice error" role="alert">
          {error.field && `${error.field}: `}
          {error.message}
        </p>
      )}
    </>
  );
}
