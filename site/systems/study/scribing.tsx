import type { ComponentChildren, JSX } from "preact";
import type { Given } from "../../../rules/core/inputs.ts";
import { plural } from "../../../rules/core/words.ts";
import { levelsIn } from "../../../rules/study/book.ts";
import type { Magus } from "../../../rules/study/campaign/fields.ts";
import { bookFields } from "../../../rules/study/campaign/fields.ts";
import { bookOf, writerOf } from "../../../rules/study/campaign/magi.ts";
import type { BookView } from "../../../rules/study/campaign/tables.ts";
import { adjustField } from "../../../rules/study/scholar.ts";
import { maxStudyLevel, seasonsToWrite } from "../../../rules/study/writing.ts";
import { canPlanFor } from "../../campaign/characters/party.ts";
import type { CommandBatch } from "../../campaign/client/index.ts";
import { CommandButton, type Form, rowOf, useCampaign } from "../../campaign/kit/index.ts";
import { draftValue } from "../../components/drafts.ts";
import { planCommand, type Slot } from "./slot.ts";

/** How high this magus can write on the subject typed, and how long the levels typed would take. */
function prospectOf(sheet: Magus, drafts: Given): { most: number; seasons?: number } {
  const language = `${drafts.language || bookFields.language.default}`;
  const author = writerOf(sheet, { subject: `${drafts.subject ?? ""}`, language });
  const levels = draftValue(bookFields.levels, drafts.levels);
  const length = levels ? levelsIn(bookOf({ levels })) : 0;
  return {
    most: maxStudyLevel(author),
    seasons: length > 0 ? seasonsToWrite(length, author) : undefined,
  };
}

/** Begins a book, and sets aside all the seasons that it will take. */
export function scribeForm(slot: Slot): Form {
  const { magus, name } = slot;
  const sheet = magus.magus as Magus;

  return {
    type: "scribing.begin",
    title: `${magus.name} begins a book in ${name}`,
    submit: "Plan it",
    given: { character: magus.id },
    fields: { adjust: adjustField, subject: { ...bookFields.subject, help: undefined } },
    choices: {
      subject: () => sheet.scores.map(({ subject }) => ({ value: subject, label: subject })),
    },
    show: ["title", "subject", "levels"],
    aside(drafts): ComponentChildren {
      const { most, seasons } = prospectOf(sheet, drafts);
      return (
        !!drafts.subject && (
          <p class="notice">
            {magus.name} can write up to Study Level {most}.
            {seasons && ` This book takes ${plural(seasons, "season")}, from ${name} on.`}
          </p>
        )
      );
    },
    build({ adjust, ...book }): CommandBatch {
      const { seasons: count } = prospectOf(sheet, book);
      return [
        { ...book, type: "scribing.begin", as: "book" },
        planCommand(slot, { kind: "scribe", books: ["@book"], adjust, count }),
      ];
    },
  };
}

/** After a scribing roll, its author may choose afresh which end of the book it moved. */
export function AdjustButtons({ book }: { book: BookView }): JSX.Element | null {
  const { view } = useCampaign();
  const { id, lastChange } = book;
  const writer = rowOf(view, "characters", book.writer);
  if (!lastChange || !writer || !canPlanFor(view, writer)) return null;
  return (
    <div class="row">
      <small>The last roll {lastChange > 0 ? "won" : "lost"} a level. Put it on:</small>
      <CommandButton
        class="quiet"
        command={{ type: "scribing.adjust", id, adjust: "comprehension" }}
      >
        Comprehension
      </CommandButton>
      <CommandButton class="quiet" command={{ type: "scribing.adjust", id, adjust: "study" }}>
        Study
      </CommandButton>
    </div>
  );
}
