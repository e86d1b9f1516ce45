import { clockCommands } from "../../../rules/campaign/engine.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { DICE, type Form } from "../kit/form.ts";
import { SystemSections } from "../kit/layout.tsx";

const { fields } = clockCommands["clock.advance"];

/** Moves the clock of one party, or of those at home, after showing what will happen. */
export function clockForm(title: string, aim: Given, journey?: string): Form {
  return {
    type: "clock.advance",
    title,
    submit: "Move the clock",
    given: { ...aim, journey },
    show: [],
    fold: DICE,
    preview: true,
    ifRefused: !journey && <SystemSections place="clockRefused" />,
  };
}

const asked = {
  by: { ...fields.by, label: "How long", help: "Such as 90 minutes, 3 days or 2 years." },
  to: fields.to,
  season: { ...fields.season, label: "Season" },
};

/** The same, where the GM has yet to say how far. */
export function openClockForm(title: string, aim: keyof typeof asked, journey?: string): Form {
  return {
    ...clockForm(title, {}, journey),
    show: [aim],
    fields: { [aim]: { ...asked[aim], optional: false } },
    choices: {
      season: (view) =>
        (view.calendar.seasons ?? []).map(({ name }) => ({ value: name, label: name })),
    },
  };
}
