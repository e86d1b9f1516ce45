import type { JSX } from "preact";
import { formatNumber } from "../../rules/core/words.ts";
import type { Skipped } from "../../rules/files/skipped.ts";
import "./files.css";

const NAMED = 100;

function Reasons({ skipped }: { readonly skipped: readonly Skipped[] }): JSX.Element {
  const byReason = new Map<string, string[]>();
  for (const { what, why } of skipped) {
    const things = byReason.get(why) ?? [];
    byReason.set(why, things);
    things.push(what);
  }
  return (
    <ul class="losses">
      {[...byReason].slice(0, NAMED).map(([why, things]) => (
        <li key={why}>
          {things.length > 2 ? (
            <details>
              <summary>
                {things[0]} and {formatNumber(things.length - 1)} more.{" "}
                <span class="faint">{why}</span>
              </summary>
              {things.slice(1, NAMED).join(" · ")}
              {things.length > NAMED && " …"}
            </details>
          ) : (
            <>
              {things.join(". ")}. <span class="faint">{why}</span>
            </>
          )}
        </li>
      ))}
      {byReason.size > NAMED && (
        <li>And for {formatNumber(byReason.size - NAMED)} more reasons.</li>
      )}
    </ul>
  );
}

/** What will make dates differ from the other tool's. It goes above everything else. */
export function DateShifts({
  skipped,
}: {
  readonly skipped: readonly Skipped[];
}): JSX.Element | null {
  const shifts = skipped.filter(({ shiftsDates }) => shiftsDates);
  if (shifts.length === 0) return null;
  return (
    <div class="date-shifts">
      <strong>Some dates will differ</strong>
      <Reasons skipped={shifts} />
    </div>
  );
}

export function Losses({ skipped }: { readonly skipped: readonly Skipped[] }): JSX.Element | null {
  const others = skipped.filter(({ shiftsDates }) => !shiftsDates);
  if (others.length === 0) return null;
  return (
    <div>
      <strong>Left out or changed</strong>
      <Reasons skipped={others} />
    </div>
  );
}
