import { useState } from "preact/hooks";
import type { Given } from "../../../rules/core/inputs.ts";
import type { Form } from "./form.ts";
import { draftsOf, keep, recall } from "./kept.ts";
import { useSeat } from "./seat.ts";

/** What has been typed into a form and not yet accepted. */
export interface Draft {
  readonly typed: Given;
  /** In an edit, what each of those fields held when the typing began. */
  readonly was: Given;
}

export interface Drafting extends Draft {
  /** The same for every opening of the same form. */
  readonly name: string;
  /** It was typed before this opening of the form. */
  readonly restored: boolean;
  write(draft: Draft | undefined): void;
}

const BLANK: Draft = { typed: {}, was: {} };

/** Stored at every keystroke, so that it outlives the form and the page. */
export function useDraft({ type, given, show }: Form): Drafting {
  const { campaign, view } = useSeat();
  const name = draftsOf(campaign.access.id, view.link.id) + JSON.stringify([type, given, show]);
  const [written, setWritten] = useState<{ name: string; draft?: Draft }>();
  const draft = written?.name === name ? written.draft : recall<Draft>(name);
  const [restored, setRestored] = useState(!!draft);
  return {
    ...(draft ?? BLANK),
    name,
    restored,
    write(next): void {
      keep(name, next);
      setWritten({ name, draft: next });
      if (!next) setRestored(false);
    },
  };
}
