import { optional } from "../../core/field.ts";
import { Refusal } from "../../core/refusal.ts";
import { lengthOf } from "../../tomes/attributes.ts";
import { defineCommand } from "../command.ts";
import { compareRows } from "../delta.ts";
import type { Draft } from "../draft.ts";
import type { Entity } from "../entities.ts";
import { campaignLimits, nameField, secretField, thingField } from "../inputs/common.ts";
import {
  copyFields,
  printingFields,
  spellFields,
  wholeTomeFields,
  workFields,
} from "../inputs/tomes.ts";
import { againstRules } from "../refusals.ts";
import { sameName } from "../same.ts";
import { add, defineEdit, defineRemove, labelFields } from "./keeping.ts";

const gm = { role: "gm", system: "tomes" } as const;

export const tomeField = thingField("tomes", "Tome");

type Printing = Partial<
  Pick<Entity<"editions">, "name" | "language" | "length" | "legibility"> & { words: number }
>;

function reprint(
  draft: Draft,
  edition: Entity<"editions">,
  { words, length, ...changes }: Printing,
): void {
  const isResized = words !== undefined || length !== undefined;
  draft.put("editions", {
    ...edition,
    ...changes,
    length: isResized ? lengthOf({ length, words }) : edition.length,
  });
}

/** Editions are named within their tome, since every tome has a first. */
function editionOf(draft: Draft, tome: string, typed: string): Entity<"editions"> {
  const own = draft
    .all("editions")
    .find((each) => each.tome === tome && sameName(each.name, typed));
  const edition = own ?? draft.find("editions", typed, "edition");
  if (edition.tome === tome) return edition;
  return againstRules(
    "edition",
    "That is an edition of another tome.",
    "Choose one of this tome's.",
  );
}

/** Finds another copy to stand for a tome whose own is about to go. */
function keepACopy(draft: Draft, id: string, goes: (copy: Entity<"copies">) => boolean): void {
  const tome = draft.get("tomes", id) as Entity<"tomes">;
  const left = draft.all("copies").filter((copy) => copy.tome === id && !goes(copy));
  const [first] = left.sort(compareRows);
  if (!first) againstRules("id", "A tome needs one copy.", "Make it secret, or remove the tome.");
  draft.put(
    "tomes",
    left.some((copy) => copy.id === tome.copy) ? tome : { ...tome, copy: first.id },
  );
}

export const tomeCommands = {
  "tome.add": defineCommand({
    ...gm,
    about: "Adds a work, with its first edition, a copy of that, and its spells.",
    fields: { ...wholeTomeFields, ...labelFields },
    decide({ as: _, language, length, words, legibility, condition, spells, ...work }, draft) {
      const [id, edition, copy] = [draft.newId(), draft.newId(), draft.newId()];
      const hours = lengthOf({ length, words });
      draft.put("editions", {
        id: edition,
        tome: id,
        name: "First edition",
        language,
        length: hours,
        legibility,
      });
      draft.put("copies", {
        id: copy,
        tome: id,
        edition,
        name: "First copy",
        condition,
        secret: false,
      });
      for (const spell of spells) {
        draft.put("spells", {
          id: draft.newId(),
          tome: id,
          ...spell,
          secret: true,
          dice: spell.name,
        });
      }
      return add(draft, "tomes", { id, ...work, copy, dice: work.apparentTitle ?? work.title });
    },
  }),

  "tome.edit": defineEdit(
    "tomes",
    { ...workFields, ...printingFields, condition: copyFields.condition },
    {
      ...gm,
      about:
        "Changes or reveals a tome. Length, language, legibility and condition are its first copy's.",
    },
    (draft, current, changes) => {
      const { language, length, words, legibility, condition, ...work } = changes;
      draft.put("tomes", { ...current, ...work });
      const copy = draft.get("copies", current.copy);
      const edition = draft.get("editions", copy?.edition);
      if (!copy || !edition) return;
      if (condition !== undefined) draft.put("copies", { ...copy, condition });
      if (!("language" in changes) && (length ?? words ?? legibility) === undefined) return;
      reprint(draft, edition, {
        length,
        words,
        legibility: legibility ?? edition.legibility,
        language: "language" in changes ? language : edition.language,
      });
    },
  ),

  "tome.remove": defineRemove("tomes", {
    ...gm,
    about: "Removes a tome, with its copies, spells and readings.",
  }),

  "edition.add": defineCommand({
    ...gm,
    about: "Adds an edition or translation of a tome.",
    fields: { tome: tomeField, name: nameField("Name"), ...printingFields, ...labelFields },
    decide({ tome, name, language, legibility, ...size }, draft) {
      const edition = { tome: draft.find("tomes", tome, "tome").id, name, language, legibility };
      return add(draft, "editions", { id: draft.newId(), ...edition, length: lengthOf(size) });
    },
  }),

  "edition.edit": defineEdit(
    "editions",
    { name: nameField("Name"), ...printingFields },
    { ...gm, about: "Changes an edition." },
    reprint,
  ),

  "edition.remove": defineRemove(
    "editions",
    { ...gm, about: "Removes an edition, with its copies." },
    (draft, edition) => keepACopy(draft, edition.tome, (copy) => copy.edition === edition.id),
  ),

  "copy.add": defineCommand({
    ...gm,
    about: "Adds a copy of a tome. Readers take only copies that are not secret.",
    fields: {
      tome: tomeField,
      edition: optional(thingField("editions", "Edition", "That of the first copy, if left out.")),
      ...copyFields,
      ...labelFields,
    },
    decide({ name, condition, secret, ...input }, draft) {
      const tome = draft.find("tomes", input.tome, "tome");
      if (
        draft.all("copies").filter((copy) => copy.tome === tome.id).length >= campaignLimits.copies
      ) {
        const reason = `A tome has at most ${campaignLimits.copies} copies.`;
        throw new Refusal("too-large", "tome", reason, "Remove one first.");
      }
      const typed = input.edition ?? draft.get("copies", tome.copy)?.edition ?? "";
      const { id: edition } = editionOf(draft, tome.id, typed);
      return add(draft, "copies", {
        id: draft.newId(),
        tome: tome.id,
        edition,
        name,
        condition,
        secret,
      });
    },
  }),

  "copy.edit": defineEdit("copies", copyFields, { ...gm, about: "Changes or reveals a copy." }),

  "copy.remove": defineRemove(
    "copies",
    { ...gm, about: "Removes a copy." },
    (draft, { id, tome }) => keepACopy(draft, tome, (copy) => copy.id === id),
  ),

  "spell.add": defineCommand({
    ...gm,
    about: "Adds a spell, in a tome or on its own.",
    fields: {
      tome: optional(tomeField),
      ...spellFields,
      secret: secretField(true),
      ...labelFields,
    },
    decide({ as: _, tome, ...spell }, draft) {
      const held = tome && draft.find("tomes", tome, "tome").id;
      return add(draft, "spells", { id: draft.newId(), tome: held, ...spell, dice: spell.name });
    },
  }),

  "spell.edit": defineEdit(
    "spells",
    { ...spellFields, secret: secretField(true) },
    { ...gm, about: "Changes or reveals a spell." },
  ),

  "spell.remove": defineRemove("spells", { ...gm, about: "Removes a spell." }),
};
