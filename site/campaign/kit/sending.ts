import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { same } from "../../../rules/campaign/index.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import type { CampaignError, Commands, Receipt } from "../client/index.ts";
import type { Drafting } from "./draft.ts";
import type { Form } from "./form.ts";
import { useSeat } from "./seat.ts";

interface Verdict {
  readonly error?: Error;
  /** What someone else has saved in the fields that were being edited. */
  readonly rivals?: Given;
}

interface Sending extends Verdict {
  readonly busy: boolean;
  send(commands: Commands, expect?: string): void;
  setVerdict(verdict: Verdict): void;
}

/** The forms on their way to the server, which may have been closed and opened again since. */
const underWay = new Map<string, Promise<Receipt | Verdict>>();

/** Sends a form once. Its draft goes only when the server has accepted it. */
export function useSending(form: Form, draft: Drafting, onDone?: () => void): Sending {
  const { campaign, view, isGm, tell } = useSeat();
  const [verdict, setVerdict] = useState<Verdict>({});
  const watched = useRef(false);
  const flight = underWay.get(draft.name);

  useLayoutEffect(() => {
    watched.current = true;
    return () => {
      watched.current = false;
    };
  }, []);
  useLayoutEffect(() => {
    void flight?.then((outcome) => {
      setVerdict("change" in outcome ? {} : outcome);
      if ("change" in outcome && watched.current) onDone?.();
    });
  }, [flight]);

  const accepted = (receipt: Receipt): Receipt => {
    draft.write(undefined);
    // What was previewed has just been read, so its first line is reminder enough.
    tell(form.preview && isGm ? { ...receipt, lines: receipt.lines.slice(0, 1) } : receipt);
    form.onDone?.(receipt);
    return receipt;
  };

  const refused = async (error: CampaignError): Promise<Verdict> => {
    if (!watched.current) tell(error);
    if (!watched.current || !form.current || error.kind !== "conflict") return { error };
    await campaign.refresh();
    const now = (form.current(campaign.snapshot.view ?? view) ?? {}) as Given;
    const names = Object.keys(draft.was).filter((name) => !same(draft.was[name], now[name]));
    if (names.length === 0) return { error };
    const rivals = Object.fromEntries(names.map((name) => [name, now[name] ?? null]));
    draft.write({ typed: draft.typed, was: { ...draft.was, ...rivals } });
    return { rivals };
  };

  return {
    ...verdict,
    busy: !!flight,
    setVerdict,
    send(commands, expect): void {
      if (underWay.has(draft.name)) return;
      const sent = campaign.send(commands, { expect }).then(accepted, refused);
      underWay.set(
        draft.name,
        sent.finally(() => underWay.delete(draft.name)),
      );
      setVerdict({});
    },
  };
}
