import { useState } from "preact/hooks";
import type { CampaignError } from "../client/index.ts";

interface RequestState {
  readonly busy: boolean;
  readonly error?: CampaignError;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Runs one request at a time, and keeps its error. Unlike a command, it is not retried. */
export function useRequest(): RequestState {
  const [state, setState] = useState<Omit<RequestState, "run">>({ busy: false });
  return {
    ...state,
    async run(work): Promise<void> {
      if (state.busy) return;
      setState({ busy: true });
      await work().then(
        () => setState({ busy: false }),
        (error) => setState({ busy: false, error }),
      );
    },
  };
}
