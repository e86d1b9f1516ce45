// A repeat can follow other notes, its anchors. It is worked out from a copy that carries them.
import {
  type Condition,
  conditionLimits,
  mapTerms,
  partsOf,
  termsOf,
  valuesIn,
} from "./condition.ts";
import type { Repeat } from "./repeat.ts";

/** What a repeat needs to know of a note that it follows. */
export interface Anchor {
  readonly title: string;
  readonly day: number;
  readonly repeat?: Repeat;
  readonly averted?: boolean;
}

export type Anchors = Readonly<Record<string, Anchor>>;

/** The notes that a repeat names itself. */
export function anchorNames(repeat: Repeat | undefined): string[] {
  if (repeat?.kind !== "when") return [];
  return termsOf(repeat.when).flatMap((term) => (term.kind === "note" ? term.note : []));
}

/** A repeat as it is stored: without a copy of its anchors, and with each named anew. */
export function renameAnchors(repeat: Repeat, rename: (name: string) => string): Repeat {
  if (repeat.kind !== "when") return repeat;
  const { notes: _, when, ...rest } = repeat;
  const renamed = (term: Condition): Condition =>
    term.kind === "note" ? { ...term, note: rename(term.note) } : term;
  return { ...rest, when: mapTerms(when, renamed) };
}

/** A repeat that carries its anchors and theirs, as far as they are found and within the limit. */
export function withAnchors(repeat: Repeat, find: (name: string) => Anchor | undefined): Repeat {
  const names = new Set(anchorNames(repeat));
  if (repeat.kind !== "when" || (names.size === 0 && !repeat.notes)) return repeat;
  const notes: [string, Anchor][] = [];
  for (const name of names) {
    const anchor = find(name);
    // One over the limit is kept, to show that there are too many.
    if (anchor && notes.push([name, anchor]) > conditionLimits.anchors) break;
    for (const further of anchorNames(anchor?.repeat)) names.add(further);
  }
  return { ...repeat, notes: Object.fromEntries(notes) };
}

export function anchorIn(notes: Anchors | undefined, name: string): Anchor | undefined {
  return notes && Object.hasOwn(notes, name) ? notes[name] : undefined;
}

/** Why a repeat cannot be worked out, and so falls on no day. */
export function faultOf(repeat: Repeat): string | undefined {
  if (repeat.kind !== "when") return undefined;
  const { notes } = repeat;
  if (Object.keys(notes ?? {}).length > conditionLimits.anchors)
    return `It follows more than ${conditionLimits.anchors} notes, counting those that they follow.`;
  let [work, size] = [0, 0];
  function visit(term: Condition, days: number, path: readonly string[]): string | undefined {
    work += days;
    size += 1 + valuesIn(term);
    if (size > conditionLimits.size) return "Its conditions are too long.";
    if (work > conditionLimits.work) return "Its conditions look at too many days.";
    if (term.kind === "note") {
      const anchor = anchorIn(notes, term.note);
      if (!anchor) return "It follows a note that is not there.";
      if (path.includes(term.note)) return "It follows notes that follow one another in a loop.";
      const own = anchor.repeat;
      return own?.kind === "when" ? visit(own.when, days, [...path, term.note]) : undefined;
    }
    const wider = term.kind === "after" ? (term.upTo ?? term.days) - term.days : 0;
    for (const part of partsOf(term)) {
      const fault = visit(part, days + wider, path);
      if (fault) return fault;
    }
    return undefined;
  }
  return visit(repeat.when, 1, []);
}
