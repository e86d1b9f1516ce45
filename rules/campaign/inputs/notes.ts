import { type Repeat, repeatSchema } from "../../calendar/repeat.ts";
import { type Field, optional } from "../../core/field.ts";
import { choiceField, flagField, textField, wholeField } from "../../core/scalars.ts";
import { capitalised } from "../../core/words.ts";
import {
  dayField,
  nameField,
  phrasesField,
  proseField,
  secretField,
  shapedField,
  thingField,
} from "./common.ts";

const statuses = ["planned", "happened", "averted"] as const;

const repeatField: Field<Repeat> = {
  ...shapedField("repeat", repeatSchema, {
    label: "Repeats",
    expects: 'daily, weekly, monthly, yearly, "every 3 days", or an object with a kind',
  }),
  coerce(given): unknown {
    if (typeof given !== "string") return given;
    const text = given.trim().toLowerCase();
    const every = text === "daily" ? "1" : /^every (\d{1,9}) days?$/.exec(text)?.[1];
    return every ? { kind: "days", every: Number(every) } : { kind: text };
  },
};

export const noteFields = {
  title: nameField("Title"),
  date: dayField({ label: "Date", help: "Today, if left out." }),
  text: proseField("Text"),
  secret: optional(
    flagField({ label: "Secret", help: "A GM's note is secret by default, a player's open." }),
  ),
  days: wholeField({ label: "Days it lasts", min: 1, max: 10_000_000, default: 1 }),
  repeat: optional(repeatField),
  faction: optional(thingField("factions", "Faction", "A new name makes a new, secret faction.")),
  status: optional(
    choiceField({
      label: "Status",
      help: "A planned note has happened once the clock reaches it.",
      options: statuses.map((value) => ({ value, label: capitalised(value) })),
    }),
  ),
  stops: flagField({ label: "Stops the clock" }),
};

export const factionFields = {
  name: nameField("Name"),
  note: proseField("GM's note"),
  secret: secretField(true),
};

export const rumourFields = {
  text: textField({ label: "Rumour", max: 1000 }),
  secret: secretField(true),
};

export const entriesField: Field<readonly string[]> = phrasesField(
  textField({ label: "Entry", max: 1000 }),
  { label: "Entries", help: "One on each line.", max: 1000 },
  /\n/,
);
