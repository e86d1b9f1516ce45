// Checks a note's repeat, and the notes that it follows, against what its sender knows.
import { anchorNames, faultOf, renameAnchors } from "../../calendar/anchors.ts";
import { conditionLimits, termsOf } from "../../calendar/condition.ts";
import { checkRepeat } from "../../calendar/occurrences.ts";
import type { Repeat } from "../../calendar/repeat.ts";
import { quote, Refusal, under } from "../../core/refusal.ts";
import { formatNumber } from "../../core/words.ts";
import { COST } from "../budget.ts";
import { repeatCost } from "../clock/upcoming-notes.ts";
import { againstRules } from "../command.ts";
import { find } from "../lookup.ts";
import { Overlay } from "../overlay.ts";
import { journeysUnawareOf } from "../sight.ts";
import type { Transaction } from "../transaction.ts";
import { unlessEmpty } from "../values.ts";
import { canSee } from "../visibility.ts";
import { momentIn, type Note, repeatIn } from "./notes.ts";

/** A repeat as it was sent, with an id for each note that it names. */
export function withAnchorIds(tx: Transaction, repeat: Repeat | undefined): Repeat | undefined {
  return repeat && renameAnchors(repeat, (name) => find(tx, "notes", name, "repeat").id);
}

function namesDate(repeat: Repeat): boolean {
  const terms = repeat.kind === "when" ? termsOf(repeat.when) : [];
  const isDate = terms.some(({ kind }) => kind === "year" || kind === "dayNumber");
  return isDate || repeat.until !== undefined;
}

/** Checks a repeat from the day that the sender sees. A date in it is a full date like any other. */
export function withRepeat(tx: Transaction, note: Note): Note {
  if (!note.repeat) return note;
  const { sight } = tx;
  const tables = new Overlay(sight.tables);
  tables.set("notes", note.id, note);
  const repeat = repeatIn({ ...sight, tables }, note) as Repeat;
  const { day } = momentIn(sight, note);
  const steps = under("repeat", () => checkRepeat(sight.calendar, day, repeat));
  tx.budget.charge(repeatCost(sight.calendar, note, 1) + steps * COST.step);
  return namesDate(repeat) ? { ...note, hiddenFrom: unlessEmpty(journeysUnawareOf(sight)) } : note;
}

export function checkLength({ repeat, days }: Note): void {
  if (repeat?.kind !== "when" || days <= conditionLimits.days) return;
  const fix = `Give at most ${formatNumber(conditionLimits.days)} days.`;
  throw new Refusal("bad-input", "days", "That is too long for a repeat by condition.", fix);
}

/** Those that the sender can see. A refusal for any other would tell of it. */
function followersOf(tx: Transaction, id: string): Note[] {
  const { sight } = tx;
  const ids = new Set(tx.state.noteIndex.followersOf([id]));
  const written = tx.rows.get("notes") ?? new Map<string, undefined>();
  tx.budget.charge(written.size * COST.scan);
  for (const [each, row] of written) if ((row as Note)?.repeat?.kind === "when") ids.add(each);
  return [...ids].flatMap((each) => {
    const note = tx.get("notes", each);
    const repeat = note && anchorNames(note.repeat).length > 0 && repeatIn(sight, note);
    const follows = repeat && repeat.kind === "when" && repeat.notes?.[id];
    return note && follows && each !== id && canSee(sight, "notes", each) ? note : [];
  });
}

/** Makes an edit to a note's repeat, unless the notes that follow it would pass a limit. */
export function keepingFollowers(tx: Transaction, id: string, edit: () => void): void {
  const faultIn = (note: Note): string | undefined => faultOf(repeatIn(tx.sight, note) as Repeat);
  const sound = followersOf(tx, id).filter((note) => !faultIn(note));
  edit();
  for (const note of sound) {
    const fault = faultIn(note);
    if (fault)
      againstRules("repeat", `That would stop ${quote(note.title)}. ${fault}`, "Simplify one.");
  }
}

export function checkUnfollowed(tx: Transaction, { id }: Note): void {
  const [title] = followersOf(tx, id)
    .map((note) => note.title)
    .sort();
  if (title === undefined) return;
  againstRules(
    "id",
    `${quote(title)} is dated from this note.`,
    "Change or remove that one first.",
  );
}
