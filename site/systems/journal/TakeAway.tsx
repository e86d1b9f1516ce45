import type { JSX } from "preact";
import { CampaignPrint, useCampaignSource } from "../../campaign/kit/CampaignPrint.tsx";
import { Section, useCampaign } from "../../campaign/kit/index.ts";
import { saveFile } from "../../files/save.ts";
import { DownloadStatus } from "../../print/DownloadStatus.tsx";
import { usePrinting, usualOptions } from "../../print/printing.ts";
import type { Audience } from "../../sheets/options.ts";

/** The journal as a book, and as Markdown files. */
export function TakeAway(): JSX.Element {
  const { view } = useCampaign();
  const source = useCampaignSource();
  const { busy, status, failed, print, save } = usePrinting();
  const exportFor = (audience: Audience): Promise<void> =>
    save(async () => {
      const { bytes } = await (await import("./vault/zip.ts")).zipJournal(source, audience);
      saveFile(
        `${view.name} journal${audience === "gm" ? " (GM)" : ""}.zip`,
        bytes,
        "application/zip",
      );
      return "";
    }, "Unzip it, and open the folder as a vault in Obsidian.");
  const isGm = view.role === "gm";
  const whose = isGm ? " for players" : "";
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" aria-busy={busy} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <Section title="Take it away">
      <div class="stack">
        <div class="row">
          {button(`Export Markdown${whose}`, () => exportFor("player"))}
          <CampaignPrint sheet="journal" label={`Print the book${whose}`} />
        </div>
        {isGm && (
          <div class="row">
            {button("Export Markdown with secrets", () => exportFor("gm"))}
            {button("Print the book with secrets", () =>
              print({ sheet: "journal", source, options: { ...usualOptions(), audience: "gm" } }),
            )}
          </div>
        )}
        <DownloadStatus {...{ status, failed }} />
      </div>
    </Section>
  );
}
