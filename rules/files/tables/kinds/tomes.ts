import { optional } from "../../../core/field.ts";
import { readInputs } from "../../../core/inputs.ts";
import { lengthOf } from "../../../tomes/attributes.ts";
import { wholeTomeFields } from "../../../tomes/campaign/fields.ts";
import type { TomeRow } from "../../contents.ts";
import { listColumn, SEMICOLONS } from "../lists.ts";
import { defineTable, NOTE_ALIASES, SECRET_ALIASES, secretColumn } from "../table.ts";

const { title, language, length, words, condition, legibility, ...rest } = wholeTomeFields;
const { madness, difficulty, complexity, mythos, sanity, spread, spells, ...prose } = rest;

export const tomes = defineTable<TomeRow>()({
  columns: {
    title: optional(title),
    ...{ language, length, words, condition, legibility, madness, difficulty, complexity },
    ...{ mythos, sanity, spread },
    spells: listColumn(spells, {
      separator: SEMICOLONS,
      spell: (spell) => (spell.sanity === "0" ? spell.name : `${spell.name} (${spell.sanity})`),
      details: ["session"],
    }),
    ...prose,
    secret: secretColumn,
  },
  aliases: {
    title: "tome, tome title, name, book, work",
    language: "lang, written in",
    length: "hours, length hours, length h",
    words: "word count",
    mythos: "mythos bonus, cthulhu mythos, mythos points, mythos gain, cm",
    sanity: "san, sanity loss, san loss, sanity cost, san cost",
    spells: "spell",
    look: "appearance",
    note: `keeper's note, keeper's notes, keeper note, keeper notes, ${NOTE_ALIASES}, description`,
    secret: SECRET_ALIASES,
  },
  // Beside a true title, the plain one is what the cover says.
  aliasesBeside: {
    "true title": { title: "true title", apparentTitle: "apparent title, title, name, tome, book" },
  },
  needs: ["length", "words"],
  coded: ["sanity"],
  toRow({ title: trueTitle, apparentTitle, ...tome }) {
    // A tome with no disguise may have its one title in either column.
    const titles = trueTitle ? { title: trueTitle, apparentTitle } : { title: apparentTitle };
    const row = { ...readInputs({ title, apparentTitle: prose.apparentTitle }, titles), ...tome };
    lengthOf(row);
    return row;
  },
  toCells: (tome) => tome,
});
