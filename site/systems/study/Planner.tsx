import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listed, plural } from "../../../rules/core/words.ts";
import { type Advice, adviseOn, type SeasonCell } from "../../../rules/study/campaign/advice.ts";
import type { BookView } from "../../../rules/study/campaign/tables.ts";
import { sheetForm } from "../../campaign/characters/forms.ts";
import { CommandButton, FormButton, useCampaign } from "../../campaign/kit/index.ts";
import { elsewhereForm, glossForm, studyForm, usableBooks } from "./forms.tsx";
import { RevealAll } from "./Library.tsx";
import { clashText, Outlook, UNCERTAIN } from "./Outlook.tsx";
import { scribeForm } from "./scribing.tsx";
import { planCommand, type Slot } from "./slot.ts";

const SUBJECTS_AT_FIRST = 4;

interface SlotProps {
  readonly slot: Slot;
  close(): void;
}

function titlesOf(books: readonly BookView[]): string {
  return listed(books.map(({ title, levels }) => `“${title}” (${levels})`));
}

function Suggestion({ slot, advice, close }: SlotProps & { advice: Advice }): JSX.Element {
  const { subject, levels, books, gain, reasons, better, uncertain } = advice;

  return (
    <li>
      <div>
        <p>
          <b>
            {subject} {gain > 0 ? `${levels} → ${levels + gain}` : levels}
          </b>{" "}
          {gain > 0 ? `from ${titlesOf(books)}` : "cannot rise"}
        </p>
        <small>
          {reasons.join(" ")} {uncertain && UNCERTAIN}
          {better &&
            ` ${titlesOf(better.books)} would bring ${plural(better.gain, "level")}, but ${better.clashes.map(clashText).join(" ")}`}
        </small>
      </div>
      {gain > 0 && (
        <CommandButton
          class="primary"
          command={planCommand(slot, { books: books.map(({ id }) => id) })}
          onDone={close}
        >
          Study {subject} +{gain}
        </CommandButton>
      )}
    </li>
  );
}

function BestBooks({ slot, cell, close }: SlotProps & { cell?: SeasonCell }): JSX.Element {
  const { view } = useCampaign();
  const [unfolded, setUnfolded] = useState(false);
  const planned =
    cell?.activity.kind === "study" ? `${cell.activity.books?.toSorted()}` : undefined;
  const all = adviseOn(view, slot.magus, slot.season);
  const advice = all.filter(({ books }) => `${books.map(({ id }) => id).sort()}` !== planned);
  const shown = unfolded ? advice : advice.slice(0, SUBJECTS_AT_FIRST);
  if (all.length === 0) {
    return <p class="faint">The library has no book for them to study.</p>;
  }
  return (
    <div>
      {advice.length < all.length && (
        <p class="faint legend">No free book on that subject would bring more.</p>
      )}
      {advice.length > 0 && <h4 class="eyebrow">The best books</h4>}
      <ul class="ruled advice">
        {shown.map((each) => (
          <Suggestion key={each.subject} advice={each} {...{ slot, close }} />
        ))}
      </ul>
      {shown.length < advice.length && (
        <button type="button" class="quiet" onClick={() => setUnfolded(true)}>
          {plural(advice.length - shown.length, "more subject")}
        </button>
      )}
    </div>
  );
}

/** Everything that one magus could do with one season. */
export function Planner({ slot, cell, close }: SlotProps & { cell?: SeasonCell }): JSX.Element {
  const { view } = useCampaign();
  const { magus, name } = slot;
  const drafts = view.books.filter(({ writer, unwritten }) => writer === magus.id && unwritten > 0);
  const hidden = view.books.filter(({ secret }) => secret).length;
  const can = (kind: "study" | "gloss"): boolean => usableBooks(view, slot, kind).length > 0;
  return (
    <div class="panel">
      <h3>
        {magus.name} in {name}
      </h3>
      {cell && (
        <div class="notice">
          <b>{cell.activity.label}.</b>
          <Outlook forecast={cell} />
        </div>
      )}
      <BestBooks {...{ slot, cell, close }} />
      {hidden > 0 && (
        <div class="secret row">
          The advice leaves out {plural(hidden, "book")} that the magi have not seen. <RevealAll />
        </div>
      )}
      <div class="row">
        {drafts.map(({ id, title }) => (
          <CommandButton
            key={id}
            command={planCommand(slot, { kind: "scribe", books: [id] })}
            onDone={close}
          >
            Go on with “{title}”
          </CommandButton>
        ))}
        {can("study") && (
          <FormButton form={{ ...studyForm(slot), onDone: close }}>Choose books</FormButton>
        )}
        <FormButton form={{ ...scribeForm(slot), onDone: close }}>Write a book</FormButton>
        {can("gloss") && (
          <FormButton form={{ ...glossForm(slot), onDone: close }}>Gloss a book</FormButton>
        )}
        <FormButton form={{ ...elsewhereForm(slot), onDone: close }}>Something else</FormButton>
        {cell && (
          <CommandButton
            class="quiet"
            command={{ type: "activity.remove", character: magus.id, id: cell.activity.id }}
            onDone={close}
          >
            Clear
          </CommandButton>
        )}
        <FormButton class="quiet" form={sheetForm(view, magus, "magus")} />
      </div>
    </div>
  );
}
