import { ask, readState, viewOf } from "../../../rules/campaign/index.ts";
import { under } from "../../../rules/core/refusal.ts";
import { checkFormat } from "../../../rules/sharing/format.ts";
import type { SheetSource } from "./source.ts";

/** A campaign's export. Its history is never read, since no sheet prints it. */
export function campaignSource(file: { format: unknown; campaign: unknown }): SheetSource {
  checkFormat(file.format);
  const state = under("campaign", () => readState(file.campaign));
  return {
    kind: "campaign",
    view: viewOf(state, { role: "gm" }),
    // What the whole table may see, without any one player's private notes.
    playerView: () => viewOf(state, { role: "viewer" }),
    askAs: (audience) => (name, given) =>
      ask(state, { role: audience === "gm" ? "gm" : "viewer" }, name, given),
  };
}
