import type { JSX } from "preact";
import type { JourneyView } from "../../../rules/campaign/engine.ts";
import { formatSeconds } from "../../../rules/campaign/engine.ts";
import { capitalised, listed } from "../../../rules/core/words.ts";
import { SharedLinks } from "../../campaign/characters/departure.tsx";
import {
  CommandButton,
  FormButton,
  nameOf,
  namesOf,
  partsInUse,
  Secret,
  useCampaign,
} from "../../campaign/kit/index.ts";
import { Advance } from "../../campaign/today/Advance.tsx";
import { clockForm } from "../../campaign/today/clock.tsx";
import { Digest } from "./Digest.tsx";

function NextStep({ journey }: { journey: JourneyView }): JSX.Element | null {
  const { id, world } = journey;
  if (journey.revealed) return null;
  if (journey.returning) {
    return (
      <div class="row">
        <p>They are on their way, and the clock at home stopped before they arrived.</p>
        <FormButton class="primary" form={clockForm("On to the next thing", { until: "next" })} />
      </div>
    );
  }
  if (!journey.away) {
    return (
      <div class="row">
        <CommandButton class="primary" command={{ type: "journey.reveal", id }}>
          Reveal the date
        </CommandButton>
        <small>Until you do, the travellers’ screens keep to their own reckoning.</small>
      </div>
    );
  }
  return (
    <div>
      <p class="eyebrow">Let their time pass</p>
      <div class="row their-clock">
        <Advance journey={id} />
        {journey.resumable && <FormButton form={clockForm("Carry on", { until: "resume" }, id)} />}
        <FormButton
          class="primary"
          form={{
            type: "journey.return",
            title: "Bring them home",
            given: { id, ...(world === "faerie" && { bracket: undefined }) },
            show: [],
            preview: true,
          }}
        />
      </div>
    </div>
  );
}

export function Journey({ journey }: { journey: JourneyView }): JSX.Element {
  const { view, calendar, may } = useCampaign();
  const { members, away, revealed, homeSeconds, believes, digest } = journey;
  const world = capitalised(journey.world ?? "");
  const carried = partsInUse(view).flatMap(({ luggage }) =>
    journey.carried.flatMap((id) => (luggage && nameOf(view, luggage, id)) ?? []),
  );
  return (
    <li class="card stack journey">
      <div>
        <p class="eyebrow">{away ? `In ${world}` : `Home from ${world}`}</p>
        <h3>{namesOf(view, members)}</h3>
        {carried.length > 0 && <small>With {listed(carried.map((title) => `“${title}”`))}</small>}
      </div>
      <dl>
        <div>
          <dt class="eyebrow">Left on</dt>
          <dd>{journey.departed}</dd>
        </div>
        <div>
          <dt class="eyebrow">Time for them</dt>
          <dd>{journey.stay > 0 ? formatSeconds(calendar, journey.stay) : "None yet"}</dd>
        </div>
        <div>
          <dt class="eyebrow">Time at home</dt>
          <dd>
            {homeSeconds === undefined ? (
              <i>Not yet known</i>
            ) : (
              <Secret when={!revealed}>{formatSeconds(calendar, homeSeconds)}</Secret>
            )}
          </dd>
        </div>
        {believes && (
          <div>
            <dt class="eyebrow">They believe it is</dt>
            <dd>{believes}</dd>
          </div>
        )}
      </dl>
      {digest && (
        <details open={!revealed}>
          <summary>What they missed</summary>
          <Digest {...digest} />
        </details>
      )}
      {!revealed && <SharedLinks travellers={members} />}
      {may("journey.return") && <NextStep journey={journey} />}
    </li>
  );
}
