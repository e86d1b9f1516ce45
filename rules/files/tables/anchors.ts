// In a file, a note names one that it follows by its title, or by its date and title.
import { type Anchor, anchorNames, renameAnchors, withAnchors } from "../../calendar/anchors.ts";
import type { Calendar } from "../../calendar/calendar.ts";
import { type Condition, conditionLimits, mapTerms } from "../../calendar/condition.ts";
import { readDate } from "../../calendar/reading.ts";
import type { Repeat } from "../../calendar/repeat.ts";
import { groupBy } from "../../core/group-by.ts";
import { foldName } from "../../core/words.ts";
import type { NoteRow } from "../contents.ts";

type Named = Pick<NoteRow, "title" | "date">;
type Repeating = { readonly repeat?: Repeat };

export function noteKey({ date, title }: Named): string {
  return `${date} ${title}`;
}

const fold = (name: string): string => foldName(name.normalize("NFKC"));

/** Finds the rows that have a name. It indexes them only if it is asked. */
function finderOf<R extends Named>(rows: readonly R[]): (name: string) => R[] {
  let indexes: Map<string, R[]>[] | undefined;
  return (name) => {
    indexes ??= [
      groupBy(rows, (row) => fold(noteKey(row))),
      groupBy(rows, (row) => fold(row.title)),
    ];
    return indexes[0]?.get(fold(name)) ?? indexes[1]?.get(fold(name)) ?? [];
  };
}

/** A name that several notes share stands for any of them. An unknown one is left to be refused. */
function resolved<R extends Repeating>(row: R, namesFor: (name: string) => string[]): R {
  const { repeat } = row;
  if (repeat?.kind !== "when") return row;
  const when = mapTerms(repeat.when, (term) => {
    const names = term.kind === "note" ? namesFor(term.note) : [];
    const of = names.map((note): Condition => ({ kind: "note", note }));
    return of.length > 1 ? { kind: "any", of } : (of[0] ?? term);
  });
  return { ...row, repeat: { ...repeat, when } };
}

/**
 * A campaign's notes, with names in place of the ids of those that they follow. A repeat that
 * follows a note which has gone would not read back. Its note stays the GM's alone, without it.
 */
export function withAnchorTitles<R extends Named & Repeating & { id: string }>(
  notes: readonly R[],
): R[] {
  const called = finderOf(notes);
  const byId = new Map(notes.map((note) => [note.id, note]));
  const nameOf = (id: string): string => {
    const note = byId.get(id) as R;
    return called(note.title).length > 1 ? noteKey(note) : note.title;
  };
  return notes.map((note) =>
    anchorNames(note.repeat).every((id) => byId.has(id))
      ? { ...note, repeat: note.repeat && renameAnchors(note.repeat, nameOf) }
      : { ...note, repeat: undefined, secret: true },
  );
}

/** A file's notes, ready to be worked out without a campaign. */
export function withRowAnchors<R extends NoteRow>(calendar: Calendar, rows: readonly R[]): R[] {
  const called = finderOf(rows.map((row, at) => ({ ...row, at })));
  const numbered = rows.map((row, own) =>
    resolved(row, (name) => called(name).flatMap(({ at }) => (at === own ? [] : `#${at}`))),
  );
  const anchorAt = (name: string): Anchor | undefined => {
    const row = name.startsWith("#") ? numbered[Number(name.slice(1))] : undefined;
    if (!row) return undefined;
    const { title, date, repeat, status } = row;
    return { title, day: readDate(calendar, date), repeat, averted: status === "averted" };
  };
  return numbered.map((row) =>
    row.repeat ? { ...row, repeat: withAnchors(row.repeat, anchorAt) } : row,
  );
}

/** The rows of an import, each after the new ones that it follows, which it names by a label. */
export function inAnchorOrder(
  added: readonly NoteRow[],
  changed: readonly (Partial<NoteRow> & { id: string })[],
  held: readonly (Named & { id: string })[],
): (Partial<NoteRow> & { id?: string; as?: string })[] {
  const inFile = finderOf(added.map(({ title, date }, at) => ({ title, date, id: `@note${at}` })));
  const inCampaign = finderOf(held);
  const idsFor = (own: string) => (name: string) => {
    const [fresh = [], old = []] = [inFile, inCampaign].map((called) =>
      called(name).flatMap(({ id }) => (id === own ? [] : id)),
    );
    return fresh.length > 0 ? fresh : old;
  };
  const rows = new Map(added.map((row, at) => [`@note${at}`, resolved(row, idsFor(`@note${at}`))]));
  const edits = changed.map((row) => resolved(row, idsFor(row.id)));
  const followed = new Set([...rows.values(), ...edits].flatMap((row) => anchorNames(row.repeat)));
  const ordered: (NoteRow & { as?: string })[] = [];
  function place(label: string, depth: number): void {
    const row = rows.get(label);
    if (!row || depth > conditionLimits.anchors) return;
    rows.delete(label);
    for (const name of anchorNames(row.repeat)) place(name, depth + 1);
    ordered.push(followed.has(label) ? { ...row, as: label } : row);
  }
  for (const label of rows.keys()) place(label, 0);
  return [...ordered, ...edits];
}
