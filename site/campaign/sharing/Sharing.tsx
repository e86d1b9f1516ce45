import "./sharing.css";
import type { JSX } from "preact";
import { systems } from "../../../rules/core/systems.ts";
import { listed } from "../../../rules/core/words.ts";
import { FormButton, partsInUse, Section, useCampaign } from "../kit/index.ts";
import { Backup } from "./Backup.tsx";
import { Discord } from "./Discord.tsx";
import { Links } from "./Links.tsx";
import { Publishing } from "./Publishing.tsx";

function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: "nearest" });
}

function Settings(): JSX.Element {
  const { view } = useCampaign();
  const titles = view.systems.map((id) => systems[id].title);
  return (
    <Section title="Settings">
      <p>
        It uses {listed(titles) || "only the clock"}. A system that is turned off is hidden, and
        loses nothing.
      </p>
      <FormButton
        form={{
          type: "campaign.edit",
          title: "Name and systems",
          show: ["name", "systems"],
          current: (now) => now,
          aside: ({ systems: kept }, now) =>
            partsInUse(now).map(({ rules, warningIfOff }) => {
              const warning =
                rules.some(({ id }) => ![kept].flat().includes(id)) && warningIfOff?.(now);
              return (
                warning && (
                  <p key={warning} ref={bringIntoView} class="notice" role="alert">
                    {warning}
                  </p>
                )
              );
            }),
        }}
      />
    </Section>
  );
}

export default function Sharing(): JSX.Element {
  const { sharing } = useCampaign().snapshot;
  return (
    <div class="sharing">
      {sharing ? <Links links={sharing.links} /> : <p class="part faint">Fetching the links…</p>}
      <div class="columns">
        {sharing && <Backup sharing={sharing} />}
        <div>
          {sharing && <Publishing published={sharing.published} />}
          {sharing && <Discord status={sharing.discord} />}
          <Settings />
        </div>
      </div>
    </div>
  );
}
