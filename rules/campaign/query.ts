// What a link may ask for that is too long for its view, such as a year of weather.
import type { Fields, Input } from "../core/field.ts";
import { type Given, readInputs } from "../core/inputs.ts";
import type { Viewer } from "./change.ts";
import { checkSystem } from "./command.ts";
import type { RegisteredQuery } from "./schema.ts";
import type { State } from "./state.ts";
import { Transaction } from "./transaction.ts";
import type { Queries } from "./types.ts";

export interface QueryDefinition<F extends Fields = Fields, R = object> {
  readonly about: string;
  readonly fields: F;
  /** It answers from `tx.sight`. Nothing that it writes is kept. */
  answer(input: Input<F>, tx: Transaction): R;
}

export type QueryName = keyof Queries;
export type Answer<Q extends QueryName> = ReturnType<Queries[Q]["answer"]>;

/** Puts a query to a campaign, as one link. */
export type Ask = <Q extends QueryName>(name: Q, given: Given) => Answer<Q> | Promise<Answer<Q>>;

export function ask<Q extends QueryName>(
  state: State,
  viewer: Viewer,
  name: Q,
  given: Given,
): Answer<Q> {
  const query = state.schema.queries[name] as RegisteredQuery;
  const tx = new Transaction(state, viewer, "");
  checkSystem(tx, query);
  return query.answer(readInputs(query.fields, given), tx) as Answer<Q>;
}
