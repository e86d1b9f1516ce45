// Sentences that name rows by id, and so are worded afresh for each reader.
import { listed, withArticle } from "../core/words.ts";
import { definitionOf } from "./overlay.ts";
import type { Sight } from "./sight.ts";
import type { TableName } from "./types.ts";
import { canSee, nameOf } from "./visibility.ts";

export interface Mention {
  readonly table: TableName;
  readonly id: string;
  /** Without quotation marks. */
  readonly bare?: true;
  /** Its name at the time, which the GM reads once it has gone. */
  readonly name?: string;
}

/** Players read `instead`, unless it has `unless` and they can see all of those. */
export interface Secret {
  readonly secret: Words;
  readonly instead?: Words;
  readonly unless?: readonly Mention[];
}

export type Part = string | Mention | Secret | { readonly list: readonly Mention[] };
export type Words = readonly Part[];

type Value = Part | Words | number | false | undefined;

/** @example say`${who(id)} finishes ${titled("tomes", tome)}${isLast && ", at last"}.` */
export function say(texts: TemplateStringsArray, ...values: Value[]): Words {
  const words: Part[] = [];
  for (const value of texts.flatMap((text, at) => [text, values[at] ?? false].flat())) {
    if (value === false || value === "") continue;
    if (typeof value === "object") words.push(value);
    else words.push(`${typeof words.at(-1) === "string" ? words.pop() : ""}${value}`);
  }
  return words;
}

/** `“The Tide Ledger”`, or `a tome` to a reader from whom it is hidden. */
export function titled(table: TableName, id: string): Mention {
  return { table, id };
}

export function named(table: TableName, id: string): Mention {
  return { table, id, bare: true };
}

export function who(character: string): Mention {
  return named("characters", character);
}

/** `a, b and c`. Those hidden from the reader are left out, since their number is secret too. */
export function allOf(list: readonly Mention[]): Part {
  return { list };
}

export function forGm(secret: Words, instead?: Words): Secret {
  return { secret, instead };
}

/** Details that players read only while they can see the rows that they are about. */
export function whileSeen(unless: readonly Mention[], secret: Words, instead?: Words): Secret {
  return { secret, instead, unless };
}

/** Words as one viewer reads them. The ids that they are told of are added to `mentions`. */
export function render(sight: Sight, words: Words, mentions?: Set<string>): string {
  const nameFor = ({ table, id, bare, name: then }: Mention): string[] => {
    const name = nameOf(sight, table, id) ?? (sight.gm ? then : undefined);
    if (name === undefined) return [];
    mentions?.add(id);
    return [bare ? name : `“${name}”`];
  };
  const nameAll = (list: readonly Mention[]): string =>
    listed(list.flatMap(nameFor)) ||
    (list[0] ? withArticle(definitionOf(sight.tables, list[0].table).noun) : "");
  let text = "";
  for (const part of words) {
    if (typeof part === "string") text += part;
    else if ("secret" in part) {
      const isOpen = sight.gm || part.unless?.every(({ table, id }) => canSee(sight, table, id));
      text += render(sight, isOpen ? part.secret : (part.instead ?? []), mentions);
    } else text += nameAll("list" in part ? part.list : [part]);
  }
  return text;
}
