import {
  add,
  againstRules,
  CommandDice,
  dayAt,
  defineCommand,
  defineEdit,
  defineRemove,
  defineSystem,
  defineTable,
  drawRow,
  facesFields,
  labelFields,
  log,
  ONLY,
  say,
  secretField,
  stored,
  systemTable,
  titled,
  unlessSecret,
  type ViewRow,
} from "../../campaign/engine.ts";
import { type Input, optional } from "../../core/field.ts";
import { flagField, textField } from "../../core/scalars.ts";
import { formatDice } from "../../dice/expression.ts";
import { pickRow } from "../../dice/table-roll.ts";
import { dateOf } from "../dates.ts";
import rumoursRule, { drawRumours } from "../rumours.ts";
import { declarePortent, signOf } from "../signs.ts";

export const rumourFields = {
  text: textField({ label: "Rumour", max: 1000 }),
  secret: secretField(true),
};

type Own = typeof commands;
export type RumourView = ViewRow<typeof rumours>;

declare module "../../campaign/types.ts" {
  interface StoredRows {
    rumours: Input<typeof rumourFields>;
  }
  interface Lists {
    rumours: RumourView;
  }
  interface Commands extends Own {}
}

const rumours = defineTable("rumours", {
  fields: { id: stored.id, ...rumourFields },
  noun: "rumour",
  nameOf: (rumour) => rumour.text,
  visible: unlessSecret,
  public: ["id", "text"],
  whileHidden: "current",
  view: (rumour) => rumour,
  reads: [],
});

const commands = {
  "portent.declare": defineCommand({
    about: "Declares the portent that ends the present sign at the next new year.",
    fields: { mood: optional(textField({ label: "The mood it sets", max: 200 })) },
    decide({ mood }, tx) {
      const { calendar } = tx;
      const day = dayAt(calendar, tx.time);
      const next = signOf(calendar.definition, dateOf(calendar, day).year)?.nextSign;
      tx.update("calendar", ONLY, { definition: declarePortent(calendar, day, mood) });
      log(
        tx,
        "portent.seen",
        "home",
        say`A portent is seen: the ${next} comes with the new year.${mood && ` Its mood: ${mood}`}`,
      );
    },
  }),

  "rumour.draw": defineCommand({
    about: "Draws from the rumour table.",
    fields: {
      count: { ...rumoursRule.inputs.count, default: 1 },
      signs: flagField({ label: "With the two rumours of the signs", help: "For Sajavedra." }),
      mode: rumoursRule.inputs.mode,
      secret: secretField(true),
      ...facesFields,
    },
    decide({ count, signs, mode, secret, ...options }, tx) {
      const table =
        systemTable(tx, "rumours") ??
        againstRules("", "The rumour table is empty.", "Write it first.");
      const dice = new CommandDice(tx, options);
      const roller = dice.roller(["rumours"]);
      const rows = table.rows.map(({ text }) => text);
      const pick = (): number => pickRow(table, roller, "rumour")[1] + 1;
      const isEven =
        formatDice(table.dice) === `1d${rows.length}` &&
        table.rows.every(({ from, to }) => from === to);
      dice.atOnce(() => {
        const written = signs
          ? drawRumours(rows, count, mode, roller, isEven ? undefined : pick).map(
              ({ text }) => text,
            )
          : Array.from({ length: count }, () => rows[pick() - 1] as string);
        const drawn = written.map((text) => drawRow(tx, table, text, roller));
        for (const text of drawn) {
          const heard = tx.all("rumours").find((each) => each.text === text);
          if (!heard || (heard.secret && !secret))
            add(tx, "rumours", { id: heard?.id ?? tx.newId(), text, secret });
          else log(tx, "rumour.repeated", "gm", say`Heard again: ${titled("rumours", heard.id)}`);
        }
      });
      dice.finish();
    },
  }),

  "rumour.add": defineCommand({
    about: "Adds a rumour that has been heard.",
    fields: { ...rumourFields, ...labelFields },
    decide: ({ text, secret }, tx) => add(tx, "rumours", { id: tx.newId(), text, secret }),
  }),

  "rumour.edit": defineEdit("rumours", rumourFields, { about: "Changes or reveals a rumour." }),

  "rumour.remove": defineRemove("rumours", { about: "Removes a rumour." }),
};

export default defineSystem({
  id: "calendar",
  tables: [rumours],
  commands,
  randomTables: { rumours: "Rumours" },
});
