import type { JSX } from "preact";
import rules from "../../../rules/otherworlds/campaign/index.ts";
import { CommandButton, namesOf, type SystemParts, useCampaign } from "../../campaign/kit/index.ts";

function RevealDates(): JSX.Element {
  const { view } = useCampaign();
  const home = view.journeys.filter(({ world, away, revealed }) => world && !away && !revealed);
  return (
    <div class="row">
      {home.map(({ id, members }) => (
        <CommandButton key={id} command={{ type: "journey.reveal", id }}>
          Reveal the date to {namesOf(view, members)}
        </CommandButton>
      ))}
    </div>
  );
}

export default {
  rules: [rules],
  sections: { clockRefused: RevealDates },
  warningIfOff(view): string | false {
    const travellers = view.journeys.flatMap(({ world, away, members }) =>
      world && away ? members : [],
    );
    return (
      travellers.length > 0 &&
      `Until Otherworlds is on again, ${namesOf(view, [...new Set(travellers)])} cannot come home.`
    );
  },
} satisfies SystemParts;
