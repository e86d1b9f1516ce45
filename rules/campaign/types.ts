// The engine and each system add their own members to the empty interfaces, with `declare module`.
// biome-ignore-all lint/suspicious/noEmptyInterface: a type alias could not be added to
import type { Fields, Input } from "../core/field.ts";

/** The stored rows, by table. */
export interface StoredRows {}
/** The rows of a view, by list. */
export interface Lists {}
/** What an activity stores, by kind. */
export interface Activities {}
/** The commands' definitions, by type. */
export interface Commands {}
/** The queries' definitions, by name. */
export interface Queries {}

// The rows that systems extend, and what a view shows of them.
export interface Settings extends Stored {}
export interface Character extends Stored {}
export interface Journey extends Stored {}
export interface Head {}
export interface CharacterView extends Stored {}
export interface JourneyView extends Stored {}

/** Any row. */
export interface Stored {
  readonly id: string;
}

export type TableName = keyof StoredRows;
export type ListName = keyof Lists;
export type Entity<T extends TableName> = Readonly<StoredRows[T]> & Stored;

/** The values of each set of fields. */
export type InputsOf<S extends Readonly<Record<string, Fields>>> = { [K in keyof S]: Input<S[K]> };

/** A campaign as one viewer may see it. Times are whole seconds from the start of day 0. */
export type View = Head & { readonly [L in ListName]: readonly Lists[L][] };
