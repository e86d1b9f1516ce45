import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { seasonAt } from "../../../rules/campaign/engine.ts";
import { capitalised, listed } from "../../../rules/core/words.ts";
import { type SeasonCell, seasonDays, seasonGrid } from "../../../rules/study/campaign/advice.ts";
import { addCharacterForm } from "../../campaign/characters/forms.ts";
import { canPlanFor, partyOf } from "../../campaign/characters/party.ts";
import {
  type Cell,
  Empty,
  FormButton,
  Ledger,
  nameOf,
  rowOf,
  Section,
  useCampaign,
} from "../../campaign/kit/index.ts";
import { commitForm } from "./forms.tsx";
import { clashText } from "./Outlook.tsx";
import { Planner } from "./Planner.tsx";
import { inSentence } from "./slot.ts";

const A_YEAR = 4;

function Planned({ cell }: { cell: SeasonCell }): JSX.Element {
  const { view } = useCampaign();
  const { activity, gain, clashes, problem, uncertain } = cell;
  const book = rowOf(view, "books", activity.books?.[0]);
  const fault = clashes[0] ? `Clash: ${clashText(clashes[0])}` : (problem ?? activity.waiting);
  const outcome = `${uncertain ? "about " : ""}+${gain}${book?.incomprehensible ? " if understood" : ""}`;
  return (
    <>
      {gain !== undefined && (
        <b>
          {book?.subject} {outcome}
        </b>
      )}
      {gain === undefined ? (
        <span>{activity.text ?? activity.label}</span>
      ) : (
        <small>{activity.label}</small>
      )}
      {fault && <small class="error">{fault}</small>}
    </>
  );
}

/** One for those at home, and one for each party of magi that is away. */
function PlayButtons({ season }: { season: string }): JSX.Element {
  const { view } = useCampaign();
  const parties = new Set(partyOf(view, "magus").map(({ journey }) => journey));
  return (
    <>
      {[...parties].map((id) => {
        const world = rowOf(view, "journeys", id)?.world;
        const where = world ? `in ${capitalised(world)}` : `for ${nameOf(view, "journeys", id)}`;
        const name = id ? `a season ${where}` : season;
        return <FormButton key={id} class="primary" form={commitForm(name, id)} />;
      })}
    </>
  );
}

export function Plans(): JSX.Element {
  const { view, calendar, isGm } = useCampaign();
  const [ahead, setAhead] = useState(A_YEAR);
  const { columns: seasons, rows } = seasonGrid(view, ahead);
  const magi = partyOf(view, "magus");
  const plans = new Map(rows.map(({ character, cells }) => [character.id, cells]));
  const present = inSentence(seasons[0] ?? "");
  const unplanned = magi.filter(({ id }) => !plans.get(id)?.[0]).map(({ name }) => name);

  const cellsIn = (name: string, at: number): Cell[] =>
    magi.map((magus) => {
      const cell = plans.get(magus.id)?.[at];
      const day = seasonAt(calendar, seasonDays(calendar, magus.today, at + 1)[at] as number).start;
      const slot = { magus, season: at + 1, day, name: inSentence(name), planned: cell?.activity };
      const canPlan = canPlanFor(view, magus);
      const isNext = at === plans.get(magus.id)?.length;
      const blank = canPlan && <span class={isNext ? "invite" : "faint"}>Plan</span>;
      return {
        text: cell ? <Planned cell={cell} /> : blank,
        class: cell?.clashes.length || cell?.problem ? "clashing" : undefined,
        panel: canPlan ? (close) => <Planner {...{ slot, cell, close }} /> : undefined,
      };
    });

  const adding = <FormButton form={addCharacterForm(view, "magus")} />;
  if (magi.length === 0) {
    return (
      <Section title="Seasons" actions={adding}>
        <Empty>
          {isGm
            ? "Add the magi and their library. Then plan a season for each, and play it for all at once."
            : "The Storyguide has yet to add the magi."}
        </Empty>
      </Section>
    );
  }
  return (
    <Section title="Seasons" actions={<PlayButtons season={present} />}>
      <p class="faint legend">
        {unplanned.length > 0
          ? `Still to plan for ${present}: ${listed(unplanned)}.`
          : `Everyone has a plan for ${present}.`}
      </p>
      <Ledger
        corner="Season"
        columns={magi}
        rows={seasons.map((name, at) => ({
          id: name,
          name,
          head: { text: name },
          cells: cellsIn(name, at),
        }))}
      />
      <div class="row beneath">
        <button type="button" class="quiet" onClick={() => setAhead(seasons.length + A_YEAR)}>
          Plan further ahead
        </button>
        <FormButton class="quiet" form={addCharacterForm(view, "magus")} />
      </div>
    </Section>
  );
}
