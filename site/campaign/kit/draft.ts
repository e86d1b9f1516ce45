import { useState } from "preact/hooks";
import type { Given } from "../../../rules/core/inputs.ts";
import { useCampaign } from "./context.ts";
import type { Form } from "./form.ts";
import { draftPrefix, readStored, store } from "./storage.ts";

/** What has been typed into a form and not yet accepted. */
export interface FormDraft {
  readonly typed: Given;
  /** In an edit, what each of those fields held when the typing began. */
  readonly was: Given;
}

export interface DraftState extends FormDraft {
  /** The same for every opening of the same form. */
  readonly name: string;
  /** It was typed before this opening of the form. */
  readonly restored: boolean;
  write(draft: FormDraft | undefined): void;
}

const BLANK: FormDraft = { typed: {}, was: {} };

/** Stored at every keystroke, so that it outlives the form and the page. */
export function useDraft({ type, given, show }: Form): DraftState {
  const { campaign, view } = useCampaign();
  const name = draftPrefix(campaign.access.id, view.link.id) + JSON.stringify([type, given, show]);
  const [written, setWritten] = useState<{ name: string; draft?: FormDraft }>();
  const draft = written?.name === name ? written.draft : readStored<FormDraft>(name);
  const [restored, setRestored] = useState(!!draft);
  return {
    ...(draft ?? BLANK),
    name,
    restored,
    write(next): void {
      store(name, next);
      setWritten({ name, draft: next });
      if (!next) setRestored(false);
    },
  };
}
