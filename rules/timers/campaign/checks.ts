// What happens when a timer runs out: it ends, or comes round again as a check.
import {
  type CommandDice,
  drawRow,
  forGm,
  type Line,
  log,
  type Settled,
  say,
  type Transaction,
  tableFinder,
  titled,
  type Words,
  whileSeen,
} from "../../campaign/engine.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { formatNumber } from "../../core/words.ts";
import type { Roller } from "../../dice/roller.ts";
import { tableKey } from "../../dice/table-headings.ts";
import { checkLinks, type LinkedTable, pickRow } from "../../dice/table-roll.ts";
import { called } from "./access.ts";
import { isRolled, lengthOf } from "./length.ts";
import { isDated } from "./period.ts";
import { ownerClock, tell, unawareOf, write } from "./stopwatch.ts";
import { isRepeating, oddsOf, type Timer } from "./timers.ts";

/** For each change, where each check's line of misses is, and how many it stands for. */
const missed = new WeakMap<Transaction, Map<string, { line: Line; count: number }>>();

/** A check has one line for all its misses in a change. */
function logMiss(tx: Transaction, timer: Timer, face: number): void {
  const lines = missed.get(tx) ?? new Map<string, { line: Line; count: number }>();
  const earlier = lines.get(timer.id);
  const count = (earlier?.count ?? 0) + 1;
  const detail = earlier ? `, ${formatNumber(count)} times` : ` (rolled ${face})`;
  log(tx, "check.missed", "gm", say`${called("timers", timer)}: nothing${detail}.`);
  let line = tx.lines.at(-1) as Line;
  if (earlier) {
    const { kind, words } = tx.lines.pop() as Line;
    line = { kind, words };
    tx.lines[tx.lines.indexOf(earlier.line)] = line;
  }
  missed.set(tx, lines.set(timer.id, { line, count }));
}

/** What its table gives, and whether that is for the GM alone. */
function draw(tx: Transaction, id: string, roller: Roller): [Words, isSecret: boolean] {
  const row = tx.get("namedTables", id);
  if (!row) return [say`, but its table has been removed.`, true];
  let isSecret = false;
  const table = tableFinder(tx, true, ({ secret }) => {
    isSecret ||= secret;
  })(tableKey(row.name)) as LinkedTable;
  const subject = titled("namedTables", id);
  // An undo can bring back a loop, which must not hold up the clock.
  const fault = attempt(() => checkLinks(table));
  if (fault instanceof Refusal) return [say`, but ${subject} has a fault. ${fault.reason}`, true];
  const [, at] = pickRow(table, roller, "row");
  const text = drawRow(tx, table, table.rows[at]?.text ?? "", roller);
  return [[whileSeen([subject], say`, on ${subject}: ${text}`, ["."])], isSecret];
}

function comeRound(tx: Transaction, timer: Timer, dice: CommandDice): Settled {
  const { name, character, chance, table, lasts } = timer;
  const owner = tx.get("characters", character);
  // A secret check has a series of its own, or it would move the dice of an open one of its name.
  const series = timer.secret || owner?.secret ? "secret check" : "check";
  const roller = dice.roller([series, owner?.dice ?? "", name], true);
  const [on, sides] = chance ? oddsOf(chance) : [1, 1];
  const face = chance ? roller.roll(sides, "check") : 1;
  const [result, isSecret] = face <= on && table ? draw(tx, table, roller) : [["."], false];
  const least = tx.calendar.lengths.round;
  const varies = isRolled(lasts) || isDated(lasts);
  const seconds = varies ? lengthOf(tx, timer, roller, least) : timer.seconds;
  write(tx, "timers", { ...timer, seconds, elapsed: 0, since: ownerClock(tx, character) });
  if (face > on) {
    logMiss(tx, timer, face);
    return "quiet";
  }
  const verb = chance ? say`comes up${forGm(say` (rolled ${face})`)}` : say`comes round`;
  const words = say`${called("timers", timer)} ${verb}${isSecret ? forGm(result, ["."]) : result}`;
  // Only a line about the timer shows the clock that stopping here would tell travellers the date.
  if (isSecret && unawareOf(tx, timer).length === 0) log(tx, "check.hit", "gm", words);
  else tell(tx, "timers", timer, "check.hit", words);
  return timer.stops ? "stop" : "told";
}

export function runOut(tx: Transaction, timer: Timer, dice: CommandDice): Settled {
  let settled = (timer.stops ? "stop" : "told") as Settled;
  if (isRepeating(timer)) {
    const { rolled } = tx;
    dice.atOnce(() => {
      settled = comeRound(tx, timer, dice);
    });
    // A die that came to nothing leaves the step quiet.
    if (settled === "quiet") tx.rolled = rolled;
    return settled;
  }
  const since = ownerClock(tx, timer.character);
  write(tx, "timers", { ...timer, elapsed: 0, since, ended: "out" });
  tell(tx, "timers", timer, "timer.ended", say`${called("timers", timer)} runs out.`);
  return settled;
}
