import type { JSX } from "preact";
import type { FactionView } from "../../../rules/campaign/index.ts";
import { Ask, Empty, Reveal, rowOf, Secret, Section, useSeat } from "../kit/index.ts";
import { NoteList } from "./NoteList.tsx";
import { noteForm } from "./note-forms.ts";

function Faction({ faction }: { faction: FactionView }): JSX.Element {
  const { view } = useSeat();
  const { id, name } = faction;
  const plans = view.notes
    .filter((note) => note.faction === id && note.status === "planned")
    .map((note) => ({ note: { ...note, faction: undefined }, day: note.day }));
  return (
    <li class="card">
      <div class="row faction-name">
        <h3>
          <Secret when={!!faction.secret}>{name}</Secret>
        </h3>
        <div>
          <Reveal type="faction.edit" of={faction} name={name} />
          <Ask
            class="quiet"
            label={`Edit ${name}`}
            form={{
              type: "faction.edit",
              title: "Edit the faction",
              given: { id },
              current: (now) => rowOf(now, "factions", id),
              remove: { type: "faction.remove", id },
            }}
          >
            Edit
          </Ask>
        </div>
      </div>
      {faction.note && <p class="secret prose">{faction.note}</p>}
      {plans.length === 0 && <p class="faint">No plans are known.</p>}
      <NoteList occasions={plans} dated first={3} />
      {view.role === "gm" && (
        <div class="row">
          <Ask
            label={`Add a plan for ${name}`}
            form={{
              ...noteForm(view),
              title: `A plan for ${name}`,
              submit: "Add the plan",
              given: { faction: id },
              initial: { secret: true, status: "planned" },
              show: ["title", "date", "text", "secret", "stops"],
            }}
          >
            Add a plan
          </Ask>
          {plans.length > 0 && (
            <Ask
              label={`Shift plans of ${name}`}
              form={{
                type: "faction.shift",
                title: `Shift the plans of ${name}`,
                submit: "Shift them",
                given: { id },
                preview: true,
              }}
            >
              Shift plans
            </Ask>
          )}
        </div>
      )}
    </li>
  );
}

export function Factions(): JSX.Element | null {
  const { view, isGm } = useSeat();
  if (!isGm && view.factions.length === 0) return null;
  return (
    <Section
      title="Factions"
      actions={
        <Ask form={{ type: "faction.add", title: "Add a faction", submit: "Add the faction" }} />
      }
    >
      {view.factions.length === 0 && (
        <Empty>
          A faction’s plans happen as the clock reaches them, unless someone averts them.
        </Empty>
      )}
      <ul class="cards factions">
        {view.factions.map((faction) => (
          <Faction key={faction.id} faction={faction} />
        ))}
      </ul>
    </Section>
  );
}
