import { useState } from "preact/hooks";
import type { JournalItem, JournalPage, JournalQuery } from "../../../rules/sharing/protocol.ts";
import { useDebounced } from "../../components/debounce.ts";
import { useCampaign } from "../kit/context.ts";

const [PAGE, LONGEST_PAGE] = [50, 200];
/** A run of changes is read once. */
const SETTLING = 200;

interface Loaded {
  readonly key: string;
  readonly revision?: number;
  readonly page?: JournalPage;
  readonly error?: Error;
}

export interface JournalPages {
  /** Undefined until the first page has come. */
  readonly items?: readonly JournalItem[];
  readonly error?: Error;
  /** Asks for another page, if there is one. */
  more?(): void;
}

/** The journal's first pages for a query, read again whenever this link's view moves. */
export function useJournal(query: JournalQuery): JournalPages {
  const { campaign, view, snapshot } = useCampaign();
  const key = JSON.stringify(query);
  const [loaded, setLoaded] = useState<Loaded>();
  const [wanted, setWanted] = useState({ key, count: PAGE });
  const { page, error, revision } = loaded?.key === key ? loaded : ({} as Loaded);
  const count = wanted.key === key ? wanted.count : PAGE;
  const isStale = !!page && revision !== view.revision;

  const read = async (): Promise<Loaded> => {
    let have = isStale ? undefined : page;
    while (!have || (have.next && have.items.length < count)) {
      const items = have?.items ?? [];
      const limit = Math.min(count - items.length, LONGEST_PAGE);
      const next: JournalPage = await campaign.journal({ ...query, limit, after: have?.next });
      have = { items: [...items, ...next.items], next: next.next };
    }
    return { key, revision: view.revision, page: have };
  };
  useDebounced(
    [key, wanted, view.revision, snapshot.status === "offline"],
    isStale ? SETTLING : 0,
    () => read().catch((error: Error): Loaded => ({ key, revision, page, error })),
    setLoaded,
  );
  const more = (): void => setWanted({ key, count: (page?.items.length ?? 0) + PAGE });
  return { items: page?.items, error, more: page?.next ? more : undefined };
}
