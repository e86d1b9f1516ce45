import { readState } from "../../../rules/campaign/exchange.ts";
import { viewOf } from "../../../rules/campaign/views/whole.ts";
import { quote, Refusal, under } from "../../../rules/core/refusal.ts";
import type { Source } from "./source.ts";

/** A campaign's export. Its history is never read, since no sheet prints it. */
export function campaignSource(file: { format: unknown; campaign: unknown }): Source {
  if (file.format !== 1) {
    const reason = `This version of Candlemark reads format 1, not ${quote(file.format)}.`;
    throw new Refusal("bad-input", "format", reason, "Print it where it came from, or update.");
  }
  const state = under("campaign", () => readState(file.campaign));
  return {
    kind: "campaign",
    view: viewOf(state, { role: "gm" }),
    // What the whole table may see, without any one player's private notes.
    playerView: () => viewOf(state, { role: "viewer" }),
  };
}
