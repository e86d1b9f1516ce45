import type { Change, Entry, History, Result, Viewer } from "./change.ts";
import { entryFor } from "./chronicle.ts";
import type { Command } from "./command.ts";
import { type Decision, decide } from "./decide.ts";
import type { JournalPage, JournalQuery, SearchQuery, SearchResult } from "./search/inputs.ts";
import { journal } from "./search/journal.ts";
import { search } from "./search/search.ts";
import { type Source, sourceOf } from "./search/source.ts";
import { evolve, type State } from "./state.ts";
import type { View } from "./types.ts";
import { viewOf } from "./view.ts";

const GM: Viewer = { role: "gm", link: "gm" };

/**
 * A campaign and its history, in memory. Its ids can be guessed from `nonce`.
 * @example new LocalCampaign(createCampaign({ name: "Tuesdays" }, seed)).send({ type: "note.add", title: "Rain" })
 */
export class LocalCampaign implements History {
  readonly state: State;
  readonly changes: Map<string, Change> = new Map();
  readonly #nonce: string;
  readonly #now: () => string;

  constructor(state: State, nonce = "", now = (): string => "1970-01-01T00:00:00.000Z") {
    this.state = state;
    this.#nonce = nonce;
    this.#now = now;
  }

  find(id: string): Change | undefined {
    return this.changes.get(id);
  }

  latestId(): string | undefined {
    return [...this.changes.keys()].at(-1);
  }

  latestBy(link: string): Change | undefined {
    return [...this.changes.values()].findLast(
      (each) => each.link === link && !each.undone && !each.undoes,
    );
  }

  since(ids: readonly string[], most: number): Change[] | undefined {
    const all = [...this.changes.values()];
    const changes = all
      .slice(all.findIndex(({ id }) => ids.includes(id)))
      .filter(({ id, undone, undoes }) => ids.includes(id) || (!undone && !undoes));
    return changes.length > most ? undefined : changes;
  }

  records(): Change[] {
    return [...this.changes.values()].reverse();
  }

  /** What would happen, with nothing stored. */
  preview(
    given: Command | readonly Command[],
    actor = GM,
    nonce = `${this.changes.size}`,
  ): Decision {
    return decide(this.state, actor, given, {
      nonce: `${this.#nonce} ${nonce}`,
      at: this.#now(),
      history: this,
    });
  }

  commit(change: Change): void {
    evolve(this.state, change);
    this.changes.set(change.id, change);
    const { off = [], on = [], replayed = [] } = change.rewrite ?? {};
    for (const each of replayed) this.changes.set(each.id, each);
    for (const id of [...off, ...on])
      this.changes.set(id, { ...(this.find(id) as Change), undone: off.includes(id) || undefined });
  }

  send(given: Command | readonly Command[], actor = GM): Result {
    const { change, result } = this.preview(given, actor);
    this.commit(change);
    return result;
  }

  view(viewer = GM): View {
    return viewOf(this.state, viewer);
  }

  /** Newest first. */
  history(viewer = GM): Entry[] {
    return [...this.changes.values()]
      .flatMap((change) => entryFor(this.state, viewer, change) ?? [])
      .reverse();
  }

  get source(): Source {
    return sourceOf(this.state, [...this.changes.values()]);
  }

  journal(query: JournalQuery = {}, viewer = GM): JournalPage {
    return journal(this.source, viewer, query);
  }

  search(query: SearchQuery, viewer = GM): SearchResult {
    return search(this.source, viewer, query);
  }
}
