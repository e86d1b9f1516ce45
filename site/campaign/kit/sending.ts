import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { same } from "../../../rules/campaign/engine.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import type { CampaignError, CommandBatch, Receipt } from "../client/index.ts";
import { useCampaign } from "./context.ts";
import type { DraftState } from "./draft.ts";
import type { Form } from "./form.ts";

interface Outcome {
  readonly error?: Error;
  /** What someone else has saved in the fields that were being edited. */
  readonly conflicts?: Given;
}

interface Sending extends Outcome {
  readonly busy: boolean;
  send(commands: CommandBatch, expect?: string): void;
  setOutcome(outcome: Outcome): void;
}

/** The forms on their way to the server, which may have been closed and opened again since. */
const inFlight = new Map<string, Promise<Receipt | Outcome>>();

/** Sends a form once. Its draft goes only when the server has accepted it. */
export function useSending(form: Form, draft: DraftState, onDone?: () => void): Sending {
  const { campaign, view, isGm, notify } = useCampaign();
  const [outcome, setOutcome] = useState<Outcome>({});
  const mounted = useRef(false);
  const pending = inFlight.get(draft.name);

  useLayoutEffect(() => {
    mounted.current = true;
    return () => {
      mounted.current = false;
    };
  }, []);
  useLayoutEffect(() => {
    void pending?.then((outcome) => {
      setOutcome("change" in outcome ? {} : outcome);
      if ("change" in outcome && mounted.current) onDone?.();
    });
  }, [pending]);

  const accepted = (receipt: Receipt): Receipt => {
    draft.write(undefined);
    // What was previewed has just been read, so its first line is reminder enough.
    notify(form.preview && isGm ? { ...receipt, lines: receipt.lines.slice(0, 1) } : receipt);
    form.onDone?.(receipt);
    return receipt;
  };

  const refused = async (error: CampaignError): Promise<Outcome> => {
    if (!mounted.current) notify(error);
    if (!mounted.current || !form.current || error.kind !== "conflict") return { error };
    await campaign.refresh();
    const now = (form.current(campaign.snapshot.view ?? view) ?? {}) as Given;
    const names = Object.keys(draft.was).filter((name) => !same(draft.was[name], now[name]));
    if (names.length === 0) return { error };
    const conflicts = Object.fromEntries(names.map((name) => [name, now[name] ?? null]));
    draft.write({ typed: draft.typed, was: { ...draft.was, ...conflicts } });
    return { conflicts };
  };

  return {
    ...outcome,
    busy: !!pending,
    setOutcome,
    send(commands, expect): void {
      if (inFlight.has(draft.name)) return;
      const sent = campaign.send(commands, { expect }).then(accepted, refused);
      inFlight.set(
        draft.name,
        sent.finally(() => inFlight.delete(draft.name)),
      );
      setOutcome({});
    },
  };
}
