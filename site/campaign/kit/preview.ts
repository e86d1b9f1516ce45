import { useEffect, useState } from "preact/hooks";
import type { CampaignError, Commands, Preview } from "../client/index.ts";
import { useCampaign } from "./context.ts";

interface PreviewState {
  readonly preview?: Preview;
  readonly error?: CampaignError;
  /** It is of commands that have been changed since. */
  readonly stale?: boolean;
}

const PAUSE_IN_TYPING = 200;

/** What some commands would do, kept up with them and with the campaign. */
export function usePreview(commands: Commands | undefined, paused: boolean): PreviewState {
  const { campaign, view } = useCampaign();
  const [known, setKnown] = useState<PreviewState & { asked: string }>();
  const asked = JSON.stringify(commands);
  useEffect(() => {
    if (!commands || paused) return;
    let wanted = true;
    const ask = async (): Promise<void> => {
      const previewed = await campaign.preview(commands).then(
        (preview) => ({ preview }),
        (error) => ({ error }),
      );
      if (wanted) setKnown({ ...previewed, asked });
    };
    const timer = setTimeout(ask, known ? PAUSE_IN_TYPING : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, view.revision, paused]);
  return commands ? { ...known, stale: known?.asked !== asked } : {};
}
