import "./planning.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { seasonDays, seasonName } from "../../../rules/campaign/engine.ts";
import { formatNumber, listed, plural } from "../../../rules/core/words.ts";
import { MAX_STEPS } from "../../../rules/planning/edition.ts";
import type { CovenantPlan } from "../../../rules/planning/plan.ts";
import type { MagusPlan } from "../../../rules/planning/report.ts";
import { useInstalments } from "../../components/Instalments.tsx";
import { CommandButton, useCampaign } from "../kit/index.ts";
import { LeftOut } from "../seasons/Shelves.tsx";
import { inSentence } from "../seasons/slot.ts";
import type { PlannerProps } from "./Goals.tsx";

const LENGTHS = [4, 8, 12, 20, 40];

function MagusPart({ plan }: { plan: MagusPlan }): JSX.Element {
  const { view, calendar } = useCampaign();
  const [isOpen, setOpen] = useState(false);
  const { name, goals, notes, seasons, yielded } = plan;
  // As the ledger names them, though a traveller's own count may differ.
  const days = seasonDays(calendar, view.today.dayNumber, plan.days.length);
  const nameOf = (season: number): string => seasonName(calendar, days[season - 1] as number);
  const met = (season: number): string =>
    season === 0
      ? "Already met."
      : `Met in ${plural(season, "season")}, with ${inSentence(nameOf(season))}.`;
  return (
    <section aria-label={name}>
      <h3>{name}</h3>
      <ul>
        {goals.map(({ text, season, uncertain, why }, at) => (
          <li key={at}>
            <b>{text}.</b>{" "}
            {season === undefined ? <span class="error">Not met. {why}</span> : met(season)}
            {uncertain && " That rests on dice still to be rolled."}
          </li>
        ))}
        {yielded.map(({ season, text }) => (
          <li key={`season ${season}`} class="error">
            <b>{nameOf(season)}.</b> {text}
          </li>
        ))}
      </ul>
      {notes.length > 0 && <small>{notes.join(" ")}</small>}
      {seasons.length > 0 && (
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{plural(seasons.length, "season")}, with reasons</summary>
          <ol class="ruled">
            {(isOpen ? seasons : []).map(({ season, text, subject, gain, score, ...more }) => (
              <li key={season}>
                <div>
                  <b>{nameOf(season)}.</b> {text}
                  {subject && `: ${subject} ${more.uncertain ? "about " : ""}+${gain}, to ${score}`}
                  <small>{more.reasons.join(" ")}</small>
                </div>
              </li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}

/** Plans afresh whenever the campaign changes, so that what is applied is never out of date. */
function usePlan(startWorker: () => Worker, seasons: number): CovenantPlan | "failed" | undefined {
  const { view } = useCampaign();
  const [made, setMade] = useState<{ plan: CovenantPlan | "failed"; of: unknown[] }>();
  useEffect(() => {
    const worker = startWorker();
    worker.onmessage = ({ data }): void => setMade({ plan: data, of: [view, seasons] });
    worker.onerror = (): void => setMade({ plan: "failed", of: [view, seasons] });
    // Thousands of notes would be slow to copy.
    worker.postMessage({ view: { ...view, notes: [] }, seasons });
    return () => worker.terminate();
  }, [view, seasons]);
  return made?.of[0] === view && made.of[1] === seasons ? made.plan : undefined;
}

export function PlanPreview({
  sheet,
  startWorker,
  close,
}: Pick<PlannerProps, "sheet" | "startWorker"> & { close(): void }): JSX.Element {
  const { view } = useCampaign();
  const [seasons, setSeasons] = useState(40);
  const plan = usePlan(startWorker, seasons);
  const { magi = [], wanted, command } = (plan !== "failed" && plan) || {};
  const drawn = useInstalments(magi.length, 1, plan);
  const steps = (command as { steps?: unknown[] } | undefined)?.steps?.length ?? 0;
  if (plan === "failed") {
    return (
      <p class="notice error" role="alert">
        The planner could not be run. Check your connection, and try again.
      </p>
    );
  }
  return (
    <div class="plan-preview" aria-busy={!plan || drawn < magi.length}>
      <label>
        Plan at most{" "}
        <select value={seasons} onChange={({ currentTarget }) => setSeasons(+currentTarget.value)}>
          {LENGTHS.map((length) => (
            <option key={length} value={length}>
              {length} seasons
            </option>
          ))}
        </select>
      </label>
      {steps > MAX_STEPS && (
        <p class="notice error" role="alert">
          Between them the magi would have {plural(steps, "season")}, and a plan can have{" "}
          {formatNumber(MAX_STEPS)}. Plan fewer seasons.
        </p>
      )}
      {sheet === "magus" ? (
        <LeftOut books={view.books} edit="book.edit" />
      ) : (
        <LeftOut books={view.volumes} edit="volume.edit" />
      )}
      <p role="status">
        {!plan && "Planning…"}
        {wanted &&
          `The most wanted book is “${wanted.title}”: ${listed(wanted.readers)} would spend ${plural(wanted.seasons, "season")} on it.`}
      </p>
      {magi.slice(0, drawn).map((each) => (
        <MagusPart key={each.id} plan={each} />
      ))}
      {command && steps <= MAX_STEPS && (
        <div class="row">
          <CommandButton class="primary" command={command} onDone={close}>
            Use this plan
          </CommandButton>
          <small>
            It replaces the planner's earlier seasons, and keeps those that people chose.
          </small>
        </div>
      )}
    </div>
  );
}
