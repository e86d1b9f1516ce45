import "./chronicle.css";
import type { JSX } from "preact";
import { UndoButton } from "../kit/buttons.tsx";
import { useCampaign } from "../kit/context.ts";
import { Lines } from "../kit/Lines.tsx";
import { Empty, Section } from "../kit/layout.tsx";
import { useRequest } from "../kit/request.ts";
import { type MergedEntry, mergeSteps } from "./merged-steps.ts";

function ChronicleEntry({ entry, dated }: { entry: MergedEntry; dated: boolean }): JSX.Element {
  const { date, lines, by, undone, steps } = entry;
  return (
    <li class={undone ? "undone" : undefined} tabIndex={-1}>
      {dated && <h3 class="eyebrow">{date}</h3>}
      <div>
        <Lines lines={lines} most={steps > 1 ? 1 : 4} />
        <small title={new Date(entry.at).toLocaleString()}>
          {by}
          {steps > 1 && ` · ${steps} steps`}
          {undone && " · undone"}
        </small>
      </div>
      <UndoButton
        class="quiet"
        label={`Undo: ${lines[0]?.text}${steps > 1 ? " Only its last step." : ""}`}
        entry={entry}
      />
    </li>
  );
}

export function Chronicle(): JSX.Element {
  const { campaign, snapshot, calendar } = useCampaign();
  const { run } = useRequest();
  const { history } = snapshot;
  const entries = history && mergeSteps(calendar, history.entries);
  return (
    <Section title="Chronicle">
      {entries?.length === 0 && (
        <Empty>Nothing has happened yet. It will all be written here.</Empty>
      )}
      {entries?.slice(1).some(({ canUndo }) => canUndo) && (
        <small class="chronicle-hint">Tap an earlier entry for its Undo.</small>
      )}
      <ol class="chronicle">
        {entries?.map((entry, at) => (
          <ChronicleEntry
            key={entry.id}
            entry={entry}
            dated={entry.date !== entries[at - 1]?.date}
          />
        ))}
      </ol>
      {history?.next && (
        <button type="button" onClick={() => run(() => campaign.loadHistory())}>
          Earlier entries
        </button>
      )}
    </Section>
  );
}
