import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Receipt } from "../client/index.ts";
import { UndoButton } from "../kit/buttons.tsx";
import { useCampaign } from "../kit/context.ts";
import { Lines } from "../kit/Lines.tsx";

export type Message = string | Receipt | Error;

const READING_TIME = 9000;

function Done({ receipt }: { receipt: Receipt }): JSX.Element {
  const entry = useCampaign().snapshot.history?.entries.find(({ id }) => id === receipt.change);
  return (
    <>
      {receipt.lines.length > 0 ? <Lines lines={receipt.lines} most={2} /> : <p>Done.</p>}
      {entry && <UndoButton entry={entry} />}
    </>
  );
}

/** What the last tap did. It fades unless it is a refusal, or someone is looking at it. */
export function Toast({ message, onClose }: { message?: Message; onClose(): void }): JSX.Element {
  const [held, setHeld] = useState<Message>();
  const refused = message instanceof Error;
  useEffect(() => {
    if (!message || refused || held === message) return;
    const timer = setTimeout(onClose, READING_TIME);
    return () => clearTimeout(timer);
  }, [message, held]);
  return (
    <div
      class="toasts"
      role="status"
      onPointerEnter={() => setHeld(message)}
      onPointerLeave={() => setHeld(undefined)}
      onFocusIn={() => setHeld(message)}
    >
      {message && (
        <div class={refused ? "toast error" : "toast"}>
          {typeof message === "string" && <p>{message}</p>}
          {refused && <p>{message.message}</p>}
          {typeof message === "object" && !refused && (
            <Done key={message.change} receipt={message} />
          )}
          <button type="button" class="quiet" aria-label="Dismiss" onClick={onClose}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
