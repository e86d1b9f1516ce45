import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Receipt } from "../client/index.ts";
import { Act } from "../kit/buttons.tsx";
import { Lines } from "../kit/Lines.tsx";
import { useSeat } from "../kit/seat.ts";

export type News = string | Receipt | Error;

const READING_TIME = 9000;

function Done({ receipt }: { receipt: Receipt }): JSX.Element {
  const entry = useSeat().snapshot.history?.entries.find(({ id }) => id === receipt.change);
  return (
    <>
      {receipt.lines.length > 0 ? <Lines lines={receipt.lines} most={2} /> : <p>Done.</p>}
      {entry?.canUndo && <Act command={{ type: "undo", of: entry.id }}>Undo</Act>}
    </>
  );
}

/** What the last tap did. It fades unless it is a refusal, or someone is looking at it. */
export function Toast({ news, onClose }: { news?: News; onClose(): void }): JSX.Element {
  const [held, setHeld] = useState<News>();
  const refused = news instanceof Error;
  useEffect(() => {
    if (!news || refused || held === news) return;
    const timer = setTimeout(onClose, READING_TIME);
    return () => clearTimeout(timer);
  }, [news, held]);
  return (
    <div
      class="toasts"
      role="status"
      onPointerEnter={() => setHeld(news)}
      onPointerLeave={() => setHeld(undefined)}
      onFocusIn={() => setHeld(news)}
    >
      {news && (
        <div class={refused ? "toast error" : "toast"}>
          {typeof news === "string" && <p>{news}</p>}
          {refused && <p>{news.message}</p>}
          {typeof news === "object" && !refused && <Done key={news.change} receipt={news} />}
          <button type="button" class="quiet" aria-label="Dismiss" onClick={onClose}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
