import { foldName } from "../../campaign/engine.ts";
import { optional } from "../../core/field.ts";
import type { RowOf } from "../../files/contents.ts";
import { listColumn, SEMICOLONS } from "../../files/tables/lists.ts";
import {
  addRows,
  byId,
  defineCsv,
  defineFormat,
  SECRET_ALIASES,
  secretColumn,
} from "../../files/tables/table.ts";
import { motesField } from "../motes.ts";
import { truthFields } from "./fields.ts";

type TruthRow = RowOf<typeof truthFields> & { ownerSecret?: boolean };

declare module "../../files/contents.ts" {
  interface FileRows {
    truths: TruthRow;
  }
  interface CharacterRow {
    readonly grant?: number;
  }
}

const { text, ...rest } = truthFields;

const truths = defineFormat<TruthRow>()({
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

  rowsIn(view) {
    const [owners, subjects] = [byId(view.characters), byId(view.truths)];
    return view.truths.map((truth) => ({
      ...truth,
      owner: owners.get(truth.owner)?.name,
      ownerSecret: owners.get(truth.owner)?.secret || undefined,
      about: subjects.get(truth.about)?.text,
    }));
  },
  leavesOut: "earlier wordings, scenes and themes",
  keyOf: ({ owner = "", text: truth }) => `${owner}\n${truth}`,
  isSecretByDefault: ({ owner }) => !owner,
  charactersOf: ({ owner, ownerSecret }) => [{ name: owner, secret: ownerSecret }],

  commands({ added, changed }, view) {
    const labelled = added.map((row, at) => ({ ...row, id: `@truth ${at}` }));
    // Where truths share their words, the self-owned one is meant.
    const subjects = new Map(
      [...labelled, ...view.truths]
        .sort((a, b) => Number(!a.owner) - Number(!b.owner))
        .map((truth) => [foldName(truth.text), truth.id]),
    );
    const unknown: object[] = [];
    const idOf = (about: string): string => {
      if (!subjects.has(foldName(about))) {
        const id = `@subject ${unknown.length}`;
        subjects.set(foldName(about), id);
        unknown.push({ text: about, as: id });
      }
      return subjects.get(foldName(about)) as string;
    };
    // What a truth is about may come later in the file, so that is set once all are there.
    const links = [...labelled, ...changed].flatMap(({ id, about }) =>
      about ? { id, about: idOf(about) } : [],
    );
    const rows = [
      ...labelled.map(({ id, about, ownerSecret, ...row }) => ({ ...row, as: id })),
      ...changed.map(({ about, ownerSecret, ...row }) => row),
    ];
    return [rows, unknown, links].flatMap((each) => addRows("truth.add", each));
  },
});

export default defineCsv({
  tables: { truths },
  characters: {
    columns: { grant: optional(motesField({ label: "Grant" })) },
    cellsIn: ({ grant }) => ({ grant: grant || undefined }),
    commands: (characters) =>
      addRows(
        "grant.give",
        characters.flatMap(({ id, grant }) =>
          grant === undefined ? [] : { character: id, amount: grant, replace: true },
        ),
      ),
  },
});
