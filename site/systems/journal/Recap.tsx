import type { JSX } from "preact";
import type { SessionView } from "../../../rules/journal/campaign/index.ts";
import { sessionName } from "../../../rules/journal/names.ts";
import { NoteText } from "../../campaign/calendar/NoteText.tsx";
import { CommandButton, FormButton, rowOf, useCampaign } from "../../campaign/kit/index.ts";
import { sessionForm } from "./forms.tsx";

/** A session's recap, with what the GM can do to it. */
export function Recap({ session }: { session: SessionView }): JSX.Element {
  const { view, openForm, may } = useCampaign();
  const { id, recap, mentionSpans, shared, endedAt } = session;
  const name = sessionName(session);
  const isRetitled = mentionSpans?.some(({ id }) => rowOf(view, "tomes", id)?.apparentTitle);
  const redraft = (): void =>
    openForm({
      type: "session.draft",
      title: "Draft the recap again?",
      submit: "Draft it again",
      given: { id },
      aside: () => <p>A new draft from the chronicle takes the place of this recap, unshared.</p>,
    });
  return (
    <div class="recap">
      {recap && !shared && <p class="secret when">Only you can see this until you share it.</p>}
      {may("session.edit") && (
        <div class="row">
          {recap && endedAt && !shared && (
            <CommandButton
              label={`Share the recap of ${name}`}
              command={{ type: "session.edit", id, shared: true, was: { recap } }}
            >
              Share the recap
            </CommandButton>
          )}
          <FormButton class="quiet" label={`Edit ${name}`} form={sessionForm(session)}>
            Edit
          </FormButton>
          {endedAt && !shared && (
            <button type="button" class="quiet" aria-haspopup="dialog" onClick={redraft}>
              Draft it again
            </button>
          )}
        </div>
      )}
      {isRetitled && <p class="when">Players read a tome by its apparent title.</p>}
      <NoteText text={recap} mentionSpans={mentionSpans} />
    </div>
  );
}
