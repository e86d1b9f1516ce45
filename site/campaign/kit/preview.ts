import { useState } from "preact/hooks";
import { useDebounced } from "../../components/debounce.ts";
import type { CampaignError, CommandBatch, Preview } from "../client/index.ts";
import { useCampaign } from "./context.ts";

interface PreviewState {
  readonly preview?: Preview;
  readonly error?: CampaignError;
  /** It is of commands that have been changed since. */
  readonly stale?: boolean;
}

const PAUSE_IN_TYPING = 200;

/** What some commands would do, kept up with them and with the campaign. */
export function usePreview(commands: CommandBatch | undefined, paused: boolean): PreviewState {
  const { campaign, view } = useCampaign();
  const [known, setKnown] = useState<PreviewState & { asked: string }>();
  const asked = JSON.stringify(commands);
  const ask = (sent: CommandBatch): Promise<PreviewState> =>
    campaign.preview(sent).then(
      (preview) => ({ preview }),
      (error) => ({ error }),
    );
  const work = commands && !paused && (() => ask(commands));
  const delay = known ? PAUSE_IN_TYPING : 0;
  useDebounced([asked, view.revision, paused], delay, work, (got) => setKnown({ ...got, asked }));
  return commands ? { ...known, stale: known?.asked !== asked } : {};
}
