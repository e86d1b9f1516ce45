import type { Field, Fields } from "../../rules/core/field.ts";
import type { Address } from "../../rules/links/address.ts";
import { CHARACTERISTICS } from "../components/editions.ts";

/** The fields that a reader may change. Whoever can type a characteristic can say its edition. */
export function openFields(fields: Fields, { given, options }: Address): Fields {
  const closed = [...(options.lock ?? []), ...(options.hide ?? [])];
  // Once one of two alternatives is fixed, the other could only be refused.
  const ruledOut = Object.entries(fields).flatMap(([name, { insteadOf: other }]) => {
    const fixed = other && [name, other].some((each) => closed.includes(each) && given[each]);
    return fixed ? [name, other] : [];
  });
  const isOpen = (name: string): boolean =>
    name in fields && !closed.includes(name) && !ruledOut.includes(name);
  const entries = Object.entries<Field<unknown>>(fields).filter(
    ([name]) => isOpen(name) || (name === "edition" && CHARACTERISTICS.some(isOpen)),
  );
  return Object.fromEntries(entries);
}
