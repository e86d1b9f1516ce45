import { calendarOf } from "../../rules/calendar/calendar.ts";
import type { View } from "../../rules/campaign/index.ts";
import type { Rows, TableName } from "../../rules/files/contents.ts";
import { writeTable } from "../../rules/files/tables/write.ts";

function lookup<T extends { id: string }>(
  rows: readonly T[],
  nameOf: (row: T) => string,
): (id?: string) => string | undefined {
  const names = new Map<string | undefined, string>(rows.map((row) => [row.id, nameOf(row)]));
  return (id) => names.get(id);
}

/** A view's rows under the names of their columns, with names in place of ids. */
const rowsIn: Readonly<Record<TableName, (view: View) => readonly unknown[]>> = {
  tomes({ tomes, spells }): unknown[] {
    const byTome = Map.groupBy(spells, (spell) => spell.tome);
    return tomes.map((tome) => ({
      ...tome,
      spells: byTome
        .get(tome.id)
        ?.map(({ name, sanity = "0", session }) => ({ name, sanity, session })),
    }));
  },
  books: ({ books }) => books,
  truths({ truths, characters }): unknown[] {
    const owners = lookup(characters, ({ name }) => name);
    const subjects = lookup(truths, ({ text }) => text);
    return truths.map((truth) => ({
      ...truth,
      owner: owners(truth.owner),
      ownerSecret: characters.some(({ id, secret }) => secret && id === truth.owner) || undefined,
      about: subjects(truth.about),
    }));
  },
  characters: ({ characters }) =>
    characters.map((each) => {
      const age = each.ageNow ?? each.age;
      // Rounded down, so that nobody has a birthday early.
      return { ...each, age: age && Math.floor(age * 100 + 1e-6) / 100 };
    }),
  notes({ notes, factions }): unknown[] {
    const names = lookup(factions, ({ name }) => name);
    return notes.map((note) => ({ ...note, faction: names(note.faction) }));
  },
  rumours: ({ tables }) => tables?.rumours ?? [],
  events: ({ tables }) =>
    (["world", "personal"] as const).flatMap((table) =>
      (tables?.[table] ?? []).map((event) => ({ event, table })),
    ),
};

/** One of a campaign's tables as CSV. It holds only what the `view` does. */
export function campaignTable(view: View, name: TableName): string {
  return writeTable(name, rowsIn[name](view) as Rows[TableName][], calendarOf(view.calendar));
}
