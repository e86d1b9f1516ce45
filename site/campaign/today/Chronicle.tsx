import type { JSX } from "preact";
import type { Entry } from "../../../rules/campaign/engine.ts";
import { UndoButton } from "../kit/buttons.tsx";
import { useCampaign } from "../kit/context.ts";
import { Lines } from "../kit/Lines.tsx";
import { Empty, Section } from "../kit/layout.tsx";
import { useRequest } from "../kit/request.ts";

function ChronicleEntry({ entry, dated }: { entry: Entry; dated: boolean }): JSX.Element {
  const { date, lines, by, undone } = entry;
  return (
    <li class={undone ? "undone" : undefined}>
      {dated && <h3 class="eyebrow">{date}</h3>}
      <div>
        <Lines lines={lines} most={4} />
        <small title={new Date(entry.at).toLocaleString()}>
          {by}
          {undone && " · undone"}
        </small>
      </div>
      <UndoButton class="quiet" label={`Undo: ${lines[0]?.text}`} entry={entry} />
    </li>
  );
}

export function Chronicle(): JSX.Element {
  const { campaign, snapshot } = useCampaign();
  const { run } = useRequest();
  const { entries, next } = snapshot.history ?? {};
  return (
    <Section title="Chronicle">
      {entries?.length === 0 && (
        <Empty>Nothing has happened yet. It will all be written here.</Empty>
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
      {next && (
        <button type="button" onClick={() => run(() => campaign.loadHistory())}>
          Earlier entries
        </button>
      )}
    </Section>
  );
}
