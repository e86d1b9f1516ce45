import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Failure } from "../../components/Failure.tsx";
import { importCampaign } from "../client/index.ts";
import { useRequest } from "../kit/request.ts";
import { openAsGm } from "./remembered.ts";

/** Makes a new campaign from an exported one, and opens it. */
export function ImportCampaign(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useRequest();
  const take = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await run(async () => openAsGm(await importCampaign(file)));
    input.value = "";
  };
  return (
    <>
      <button type="button" disabled={busy} onClick={() => chooser.current?.click()}>
        {busy ? "Importing…" : "Import a campaign"}
      </button>
      <input ref={chooser} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      <Failure error={error?.field ? `${error.field}: ${error.message}` : error} />
    </>
  );
}
