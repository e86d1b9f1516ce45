import type { View } from "../../../rules/campaign/engine.ts";
import type { CounterView, TimerView } from "../../../rules/timers/campaign/index.ts";
import { editForm, type Form, optionsOf } from "../../campaign/kit/index.ts";

export function timerForm({ role }: View, character?: string): Form {
  return {
    type: "timer.start",
    title: "Start a timer",
    submit: "Start it",
    given: character ? { character } : undefined,
    show: ["name", "lasts", "character", "stops", "secret"],
    fold: ["secretLength", "repeats", "chance", "table", "faces"],
    choices: {
      character: (view) =>
        optionsOf(
          view,
          "characters",
          view.characters.filter(({ mine }) => mine || role === "gm"),
        ),
    },
  };
}

export function editTimerForm({ id, name }: TimerView): Form {
  return editForm("timer.edit", id, `Edit ${name}`);
}

const COUNTER = ["name", "value", "change", "every", "min", "max", "stops", "secret"];

export const counterForm: Form = {
  type: "counter.add",
  title: "Add a counter",
  submit: "Add the counter",
  show: COUNTER,
};

export function editCounterForm({ id, name }: CounterView): Form {
  return editForm("counter.edit", id, `Edit ${name}`, { show: COUNTER, remove: "counter.remove" });
}

export function nudgeForm({ id, name }: CounterView): Form {
  return { type: "counter.nudge", title: `Add to ${name}`, submit: "Add", given: { id } };
}
