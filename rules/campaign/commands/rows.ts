import * as v from "valibot";
import { type Given, isGiven, readInputs } from "../../core/inputs.ts";
import { Refusal, under } from "../../core/refusal.ts";
import { choiceField } from "../../core/scalars.ts";
import { formatNumber, plural } from "../../core/words.ts";
import { type CommandDefinition, checkSystem, defineCommand } from "../command.ts";
import { campaignLimits, shapedField } from "../inputs/common.ts";
import { characterCommands } from "./characters.ts";
import { libraryCommands } from "./library.ts";
import { noteCommands } from "./notes.ts";
import { tomeCommands } from "./tomes.ts";
import { truthCommands } from "./truths.ts";

const adders = {
  "note.add": noteCommands["note.add"],
  "tome.add": tomeCommands["tome.add"],
  "book.add": libraryCommands["book.add"],
  "truth.add": truthCommands["truth.add"],
  "character.add": characterCommands["character.add"],
};

const types = Object.keys(adders) as (keyof typeof adders)[];

export const rowCommands = {
  "rows.add": defineCommand({
    about: "Adds many things of one kind, all or nothing.",
    role: "gm",
    fields: {
      command: choiceField({
        label: "Command",
        options: types.map((value) => ({ value, label: value })),
      }),
      rows: shapedField(
        "rows",
        v.pipe(v.array(v.unknown()), v.minLength(1), v.maxLength(campaignLimits.rows)),
        {
          label: "Rows",
          expects: `a list of 1 to ${formatNumber(campaignLimits.rows)} objects, each with that command's inputs`,
        },
      ),
    },
    decide({ command: type, rows }, draft) {
      const command = adders[type] as CommandDefinition;
      checkSystem(draft, command);
      const first = draft.lines.length;
      const addRow = (row: unknown): void => {
        if (!isGiven(row))
          throw new Refusal(
            "bad-input",
            "",
            "This is not an object.",
            `Give the inputs of ${type}.`,
          );
        command.decide(readInputs(command.fields, row as Given), draft, row);
      };
      for (const [at, row] of rows.entries()) under(`rows.${at}`, () => addRow(row));
      const seen = draft.lines.splice(first).filter(({ open }) => open).length;
      const added = (count: number): string => `Added ${plural(count, type.replace(".add", ""))}.`;
      draft.tell({ text: added(rows.length), open: seen > 0 ? added(seen) : undefined });
    },
  }),
};
