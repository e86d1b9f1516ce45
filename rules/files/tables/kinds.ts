import type { Rows, TableName } from "../contents.ts";
import { books } from "./kinds/books.ts";
import { characters } from "./kinds/characters.ts";
import { events, rumours } from "./kinds/entries.ts";
import { notes } from "./kinds/notes.ts";
import { tomes } from "./kinds/tomes.ts";
import { truths } from "./kinds/truths.ts";
import type { TableFormat } from "./table.ts";

export const tables: { readonly [N in TableName]: TableFormat<Rows[N]> } = {
  tomes,
  books,
  truths,
  characters,
  notes,
  rumours,
  events,
};
