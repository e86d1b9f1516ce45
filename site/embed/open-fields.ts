import type { Field, Fields } from "../../rules/core/field.ts";
import type { EmbedOptions } from "../../rules/links/address.ts";
import { CHARACTERISTICS } from "../components/editions.ts";

/** The fields that a reader may change. Whoever can type a characteristic can say its edition. */
export function openFields(fields: Fields, { lock = [], hide = [] }: EmbedOptions): Fields {
  const isOpen = (name: string): boolean =>
    name in fields && !lock.includes(name) && !hide.includes(name);
  const entries = Object.entries<Field<unknown>>(fields).filter(
    ([name]) => isOpen(name) || (name === "edition" && CHARACTERISTICS.some(isOpen)),
  );
  return Object.fromEntries(entries);
}
