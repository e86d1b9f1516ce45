import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { EntryLine } from "../../../rules/campaign/engine.ts";
import { plural } from "../../../rules/core/words.ts";
import type { Roll } from "../../../rules/dice/roller.ts";
import { Secret } from "./layout.tsx";

const MOST_DICE = 12;

function Dice({ rolls }: { rolls: readonly Roll[] }): JSX.Element {
  return (
    <>
      {rolls.slice(0, MOST_DICE).map(({ face, sides, purpose, thrown }, at) => (
        <Fragment key={at}>
          <span class="face" title={purpose}>
            d{sides}: <b>{face}</b>
            {thrown && ", thrown"}
          </span>{" "}
        </Fragment>
      ))}
      {rolls.length > MOST_DICE && <small>and {rolls.length - MOST_DICE} more</small>}
    </>
  );
}

/** Marks a line that players read in other words, and shows those on request. */
function PlayersWording({ words }: { words: string }): JSX.Element {
  const [shown, setShown] = useState(false);
  return (
    <>
      <button type="button" class="retold" aria-expanded={shown} onClick={() => setShown(!shown)}>
        Partly secret
      </button>
      {shown && <small> Players read: {words}</small>}
    </>
  );
}

/** The chronicle's sentences, with their dice. A long run of them is folded. */
export function Lines(props: { lines: readonly EntryLine[]; most?: number }): JSX.Element {
  const { lines, most = 8 } = props;
  const [unfolded, setUnfolded] = useState(false);
  const shown = unfolded || lines.length <= most + 1 ? lines : lines.slice(0, most);
  return (
    <ul class="lines">
      {shown.map(({ text, date, secret, open, rolls }, at) => (
        <li key={at}>
          {date && date !== shown[at - 1]?.date && <span class="when">{date} </span>}
          <Secret when={!!secret}>{text}</Secret> {rolls && <Dice rolls={rolls} />}
          {open && <PlayersWording words={open} />}
        </li>
      ))}
      {shown !== lines && (
        <li>
          <button type="button" class="quiet" onClick={() => setUnfolded(true)}>
            Show {plural(lines.length - most, "more line")}
          </button>
        </li>
      )}
    </ul>
  );
}
