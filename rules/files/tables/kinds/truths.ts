import { truthFields } from "../../../truths/campaign/fields.ts";
import type { TruthRow } from "../../contents.ts";
import { listColumn, SEMICOLONS } from "../lists.ts";
import { defineTable, SECRET_ALIASES, secretColumn } from "../table.ts";

const { text, ...rest } = truthFields;

export const truths = defineTable<TruthRow>()({
  columns: {
    truth: text,
    ...rest,
    upgrades: listColumn(rest.upgrades, {
      separator: SEMICOLONS,
      spell: (upgrade) => upgrade.text,
      details: ["kind", "cost"],
    }),
    secret: secretColumn,
    ownerSecret: { ...secretColumn, label: "Owner is secret" },
  },
  aliases: {
    truth: "truths, text, phrase, wording, title",
    owner: "character, owned by, pc",
    motes: "mote",
    upgrades: "upgrade",
    hiddenPowers: "hidden power, secret powers, secret power",
    secret: SECRET_ALIASES,
  },
  toRow: ({ truth, ...row }) => ({ text: truth, ...row }),
  toCells: ({ text: truth, ...row }) => ({ truth, ...row }),
});
