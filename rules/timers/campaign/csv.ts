import { nameField } from "../../campaign/engine.ts";
import { optional } from "../../core/field.ts";
import type { RowOf } from "../../files/contents.ts";
import {
  addRows,
  byId,
  defineCsv,
  defineFormat,
  SECRET_ALIASES,
  secretColumn,
} from "../../files/tables/table.ts";
import { counterFields } from "./counter-commands.ts";

type CounterRow = RowOf<typeof counterFields> & { character?: string; characterSecret?: boolean };

declare module "../../files/contents.ts" {
  interface FileRows {
    counters: CounterRow;
  }
}

const { name, ...rest } = counterFields;

const counters = defineFormat<CounterRow>()({
  columns: {
    counter: name,
    character: optional(nameField("Character")),
    ...rest,
    secret: secretColumn,
    characterSecret: { ...secretColumn, label: "Character is secret" },
  },
  aliases: {
    counter: "counters, supply, supplies, resource",
    character: "owner, owned by, pc",
    value: "amount, quantity, count, qty",
    every: "per, period",
    min: "minimum, least",
    max: "maximum, most",
    secret: SECRET_ALIASES,
  },
  needs: ["value"],
  toRow: ({ counter, ...row }) => ({ name: counter, ...row }),
  toCells: ({ name: counter, ...row }) => ({ counter, ...row }),
  rowsIn(view) {
    const owners = byId(view.characters);
    return view.counters.map((counter) => ({
      ...counter,
      character: owners.get(counter.character)?.name,
      characterSecret: owners.get(counter.character)?.secret || undefined,
    }));
  },
  tellsDate: true,
  leavesOut: "the time since each last changed",
  keyOf: (row) => `${row.character ?? ""}\n${row.name}`,
  isSecretByDefault: () => false,
  charactersOf: (row) => [{ name: row.character, secret: row.characterSecret }],
  commands: ({ added, changed }) =>
    addRows("counter.add", [
      ...added.map(({ characterSecret, ...row }) => row),
      ...changed.map(({ character, characterSecret, ...row }) => row),
    ]),
});

export default defineCsv({ tables: { counters } });
