// Rolling dice, and rolling on a named table, into the chronicle.
import { type Input, optional } from "../../core/field.ts";
import { under } from "../../core/refusal.ts";
import { flagField, textField } from "../../core/scalars.ts";
import { formatNumber, listed } from "../../core/words.ts";
import { formatDice } from "../../dice/expression.ts";
import { parseDice } from "../../dice/notation.ts";
import oddsRule from "../../dice/odds.ts";
import { describeDie, rollDice, type ShownDie } from "../../dice/roll.ts";
import type { Roller } from "../../dice/roller.ts";
import { tableKey } from "../../dice/table-headings.ts";
import { checkLinks, type LinkedTable, pickRow } from "../../dice/table-roll.ts";
import { COST } from "../budget.ts";
import { CommandDice, facesFields } from "../clock/dice.ts";
import { actingFor, defineCommand } from "../command.ts";
import { characterField, thingField } from "../fields.ts";
import { log } from "../log.ts";
import { find } from "../lookup.ts";
import type { Transaction } from "../transaction.ts";
import { say, titled, whileSeen, who } from "../words.ts";
import { drawRow, tableFinder } from "./random-tables.ts";

/** More dice than this are not listed in the line. The GM still gets them all, in its `rolls`. */
const MOST_LISTED = 120;

type Own = typeof rollCommands;

declare module "../types.ts" {
  interface Commands extends Own {}
}

/** The same dice fall after an undo, so with `afresh` a player could keep or refuse a known roll. */
const gmOnly = ["secret", "afresh"];

/**
 * The GM's dice are a series of their own, so that no player's roll spoils a preview. So are
 * secret ones, or they would repeat an open roll that was undone.
 */
function rolling<T>(
  tx: Transaction,
  isSecret: boolean,
  options: Input<typeof facesFields>,
  play: (roller: Roller) => T,
): [T, thrown: string] {
  const dice = new CommandDice(tx, options);
  let outcome: T | undefined;
  dice.atOnce(() => {
    outcome = play(dice.roller(["roll", isSecret ? "secret" : tx.actor.role]));
  });
  dice.finish();
  return [outcome as T, tx.rolls.some(({ thrown }) => thrown) ? ", thrown by hand" : ""];
}

export const rollCommands = {
  "dice.roll": defineCommand({
    about: "Rolls dice into the chronicle.",
    role: "player",
    gmOnly,
    fields: {
      dice: oddsRule.inputs.dice,
      for: optional(textField({ label: "For", placeholder: "Spot Hidden", max: 200 })),
      character: optional(characterField),
      secret: flagField({ label: "In secret" }),
      ...facesFields,
    },
    decide({ dice, for: purpose, character, secret, ...options }, tx) {
      const roller = character === undefined ? undefined : who(actingFor(tx, character).id);
      const shown: ShownDie[] = [];
      const [total, thrown] = rolling(tx, secret, options, (each) =>
        rollDice(parseDice(dice), each, "total", shown),
      );
      tx.budget.charge(tx.rolls.length * COST.die);
      const isBare = shown.length === 1 && describeDie(shown[0] as ShownDie) === `${total}`;
      const faces =
        isBare || shown.length === 0 || shown.length > MOST_LISTED
          ? ""
          : `, from ${listed(shown.map(describeDie))}`;
      const rolls = roller ? say`${roller} rolls` : say`Rolled`;
      // It comes last, where no words in it can pass for the result.
      const why = purpose && `, for “${purpose.replace(/\s+/g, " ")}”`;
      log(
        tx,
        "dice.rolled",
        secret ? "gm" : (roller ?? "everyone"),
        say`${rolls} ${dice}: ${formatNumber(total)}${faces}${thrown}${why}.`,
      );
    },
  }),

  "table.roll": defineCommand({
    about: "Rolls on a named table, into the chronicle.",
    role: "player",
    gmOnly,
    fields: {
      table: thingField("namedTables", "Table"),
      secret: optional(
        flagField({
          label: "In secret",
          help: "By default, if the table or one that it names is secret.",
        }),
      ),
      ...facesFields,
    },
    decide({ table: typed, secret, ...options }, tx) {
      const { id, name, secret: isHidden } = find(tx, "namedTables", typed, "table");
      let meetsSecret = false;
      const table = tableFinder(tx, tx.gm, (row) => {
        meetsSecret ||= row.secret;
      })(tableKey(name)) as LinkedTable;
      // An undo can bring back a loop.
      under("table", () => checkLinks(table));
      const isSecret = secret ?? meetsSecret;
      const [[total, text], thrown] = rolling(tx, isSecret, options, (roller) => {
        const [total, row] = pickRow(table, roller, "row");
        return [total, drawRow(tx, table, table.rows[row]?.text ?? "", roller)] as const;
      });
      const subject = titled("namedTables", id);
      const audience = isSecret ? "gm" : isHidden ? "everyone" : subject;
      const roll = whileSeen([subject], say` (${total} on ${formatDice(table.dice)}${thrown})`);
      log(tx, "table.rolled", audience, say`Rolled on ${subject}${roll}: ${text}`);
    },
  }),
};
