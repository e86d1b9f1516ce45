// What was written and never arrived when a link stopped working, and the clearing that follows.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CalendarChoice } from "../../../rules/calendar/calendar.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import { plural } from "../../../rules/core/words.ts";
import { type CalendarWork, readWork } from "../../calendar/editor/work.ts";
import { saveCalendar } from "../../calendar/save.ts";
import type { Access, Campaign } from "../client/index.ts";
import { commandsIn, unsavedIn } from "../client/outbox.ts";
import type { FormDraft } from "../kit/draft.ts";
import { draftPrefix, readStored, storedNames } from "../kit/storage.ts";
import { deviceStoreOf, forget, rememberedLinks } from "./remembered.ts";
import { Text, textOf } from "./Unsaved.tsx";

interface Found {
  /** The links of this browser that have stopped working. */
  readonly links: readonly Access[];
  /** One for each change or draft, which may have no words. */
  readonly texts: readonly string[];
  /** Those that were being edited. */
  readonly calendars: readonly CalendarChoice[];
}

/** A calendar with a mistake cannot be a file, so what was typed is given as text. */
function unreadableIn(work: CalendarWork): string {
  if (!(readWork(work) instanceof Refusal)) return "";
  const typed = JSON.stringify(work.draft);
  return `The calendar has a mistake, so its file lacks your last edits. As typed:\n${typed}`;
}

async function findStranded({ access, snapshot, unsaved }: Campaign): Promise<Found> {
  const links = rememberedLinks().filter(({ id, key }) =>
    snapshot.status === "deleted" ? id === access.id : key === access.key,
  );
  const others = links.filter(({ key }) => key !== access.key);
  const queues = await Promise.all(
    others.map((link) =>
      deviceStoreOf(link)
        .updateQueue((queue) => queue)
        .then(unsavedIn, () => []),
    ),
  );
  const drafts = links
    .flatMap(({ id, linkId }) => storedNames(draftPrefix(id, linkId)))
    .map((name) => readStored<Partial<FormDraft & CalendarWork>>(name) ?? {});
  const written = drafts.flatMap(({ typed = {}, calendar, draft }) =>
    calendar ? unreadableIn({ calendar, draft }) : textOf([typed]) || [],
  );
  const calendars = drafts.flatMap(({ calendar }) => calendar ?? []);
  const changes = [unsaved, ...queues].flat().map((change) => textOf(commandsIn(change)));
  return { links: [access, ...others], texts: [...changes, ...written], calendars };
}

export function Stranded({ campaign }: { campaign: Campaign }): JSX.Element | null {
  const [found, setFound] = useState<Found>();
  // It may yet come back, as when a server is started on the wrong folder.
  const isKept = campaign.snapshot.status === "missing";
  useEffect(() => void findStranded(campaign).then(setFound), []);
  useEffect(() => {
    if (!found || isKept) return;
    // A tab in the background may be closed before anyone has read it.
    const forgetOnceSeen = (): void => {
      if (!document.hidden || found.texts.length === 0)
        for (const link of found.links) forget(link);
    };
    forgetOnceSeen();
    document.addEventListener("visibilitychange", forgetOnceSeen);
    return () => document.removeEventListener("visibilitychange", forgetOnceSeen);
  }, [found]);
  if (!found?.texts.length) return null;
  return (
    <div class="notice stack">
      <p>
        <b>{plural(found.texts.length, "change")} did not arrive.</b>{" "}
        {isKept
          ? "What waits will be sent if the link works again, unless you forget the campaign."
          : "Take what you need before you leave this page, since this browser no longer keeps it."}
      </p>
      <Text text={found.texts.filter(Boolean).join("\n\n")}>
        {found.calendars.map((calendar, at) => (
          <button key={at} type="button" onClick={() => saveCalendar(calendar)}>
            Save the edited calendar as a file
          </button>
        ))}
      </Text>
    </div>
  );
}
