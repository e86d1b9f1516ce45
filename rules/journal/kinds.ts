// Which of the chronicle's lines tell the story, and which only keep the books.

/** What is added to these is news in itself. */
const NEWS = ["note.added", "rumour.added", "truth.added"];
const BOOKKEEPING_VERBS = /\.(added|changed|removed|set|adjusted|shifted|nudged)$/;
const BOOKKEEPING = [
  ...["activity.planned", "hours.logged", "die.wanted", "die.dropped", "dice.rolled"],
  ...["clock.stopped", "date.moved", "check.missed", "timer.started", "truth.featured"],
  ...["change.undone", "change.restored", "undo.replayed", "undo.discarded"],
  ...["rumour.repeated", "journey.rolled", "session.shared", "session.drafted"],
];

/** Whether a line of this kind is left out of a recap, and folded away in the journal. */
export function isBookkeeping(kind: string): boolean {
  return !NEWS.includes(kind) && (BOOKKEEPING_VERBS.test(kind) || BOOKKEEPING.includes(kind));
}
