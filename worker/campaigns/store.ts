import {
  type Change,
  evolve,
  fromSnapshot,
  type State,
  snapshotOf,
} from "../../rules/campaign/index.ts";
import { FORMAT } from "../../rules/sharing/format.ts";
import { LIMITS, tooLarge } from "../../rules/sharing/limits.ts";
import type { Link } from "../../rules/sharing/protocol.ts";
import { Log, type Page, type Retry } from "./log.ts";
import {
  copyDueAt,
  newSyncState,
  publicDueAt,
  recordChange,
  recordUrgentChange,
  type SyncState,
} from "./schedule.ts";
import { readParts, SCHEMA, writeParts } from "./sql.ts";

export interface StoredLink extends Link {
  readonly keyHash: string;
  /** Moves only when this link's view does. */
  revision: number;
}

/** All that is known of a campaign without reading its state. One row holds it. */
export interface Head {
  readonly format: number;
  readonly id: string;
  /** Set by a restore, after which a revision may come round again with other contents. */
  readonly restoredAt?: number;
  links: StoredLink[];
  /** A deleted campaign keeps its head as a tombstone. */
  deleted: boolean;
  published: boolean;
  /** A digest of the published view in KV, if that is known. */
  publicVersion?: string;
  seq: number;
  snapshotSeq: number;
  snapshotBytes: number;
  /** The size of the changes since the snapshot, which is the most that they can add to it. */
  tailBytes: number;
  historyBytes: number;
  readonly copy: SyncState;
  readonly public: SyncState;
  alarmAt: number;
}

export interface Contents {
  readonly state: State;
  readonly pages: readonly Page[];
}

const SHORTEST_TAIL = 131_072;

/** A campaign in its object's SQLite: a snapshot, the changes since, and the head. */
export class Store {
  readonly log: Log;
  readonly #storage: DurableObjectStorage;
  #head?: Head;
  #state?: State;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.log = new Log(storage.sql);
  }

  /** Tables are made only for a real campaign, so that asking for any other stores nothing. */
  get exists(): boolean {
    const query = "SELECT 1 FROM sqlite_master WHERE name = 'head'";
    return this.#head !== undefined || this.#storage.sql.exec(query).toArray().length > 0;
  }

  get head(): Head {
    this.#head ??= JSON.parse(
      this.#storage.sql.exec<{ json: string }>("SELECT json FROM head").one().json,
    ) as Head;
    return this.#head;
  }

  get state(): State {
    if (this.#state) return this.#state;
    const state = fromSnapshot(JSON.parse(readParts(this.#storage.sql, "snapshot")));
    for (const change of this.log.changesAfter(this.head.snapshotSeq)) evolve(state, change);
    this.#state = state;
    return state;
  }

  /** At least the size of an export. */
  get bytes(): number {
    return this.head.snapshotBytes + this.head.tailBytes + this.head.historyBytes;
  }

  /** Runs `write`, which may alter the head, all or nothing. */
  transact<T>(write: () => T): T {
    try {
      return this.#storage.transactionSync(() => {
        const result = write();
        this.#setAlarm();
        this.#storage.sql.exec(
          "INSERT OR REPLACE INTO head VALUES (1, ?)",
          JSON.stringify(this.head),
        );
        return result;
      });
    } catch (error) {
      // SQLite has rolled back; memory follows by being read again.
      this.#head = this.#state = undefined;
      throw error;
    }
  }

  /** `savedAt` is given when the contents are KV's own copy. */
  create(id: string, links: StoredLink[], { state, pages }: Contents, savedAt = 0): void {
    const [now, restored] = [Date.now(), savedAt > 0];
    const historyBytes = pages.reduce((sum, { records }) => sum + records.length + 2, 0);
    this.transact(() => {
      this.#storage.sql.exec(SCHEMA);
      this.#state = state;
      this.#head = {
        format: FORMAT,
        id,
        links,
        deleted: false,
        published: false,
        seq: 0,
        snapshotSeq: 0,
        snapshotBytes: 0,
        tailBytes: 0,
        historyBytes,
        copy: { ...newSyncState(), writtenAt: savedAt },
        public: newSyncState(),
        alarmAt: 0,
        restoredAt: restored ? now : undefined,
      };
      this.log.archive(pages);
      this.#snapshot();
      // A restored campaign is unpublished, so whatever KV still shows must go.
      recordUrgentChange(restored ? this.head.public : this.head.copy, now);
    });
  }

  /** Logs a change that `state` has just been through. Call it inside `transact`. */
  append(link: string, change: Change, reply: string, retry?: Retry): void {
    const { head } = this;
    const [historyBytes, changeBytes] = this.log.append(++head.seq, link, change, reply, retry);
    head.historyBytes += historyBytes;
    head.tailBytes += changeBytes;
    recordChange(head.copy, Date.now());
    // Snapshots thin out as they grow, so each costs its changes no more than they cost to log.
    const longTail = head.tailBytes > Math.max(SHORTEST_TAIL, head.snapshotBytes / 2);
    if (longTail || this.bytes > LIMITS.campaignBytes) this.#snapshot();
    if (this.bytes <= LIMITS.campaignBytes) return;
    const fix =
      'Remove long notes, or export it, empty the file\'s "history" list and import that.';
    throw tooLarge("With this change the campaign", LIMITS.campaignBytes, fix);
  }

  erase(): void {
    this.transact(() => {
      this.#storage.sql.exec("DROP TABLE changes; DROP TABLE archive; DROP TABLE parts");
      Object.assign(this.head, { deleted: true, published: false, links: [] });
      recordUrgentChange(this.head.copy, Date.now());
      if (this.head.public.wanted > 0) recordUrgentChange(this.head.public, Date.now());
    });
    this.#state = undefined;
  }

  #snapshot(): void {
    const json = JSON.stringify(snapshotOf(this.state));
    const snapshotBytes = writeParts(this.#storage.sql, "snapshot", json);
    Object.assign(this.head, { snapshotBytes, snapshotSeq: this.head.seq, tailBytes: 0 });
  }

  // Setting an alarm is a row write, so one that is early is left to ring and set the next.
  #setAlarm(): void {
    const { head } = this;
    const now = Date.now();
    const due = Math.min(copyDueAt(head.copy), publicDueAt(head.public));
    if (due === Infinity || (head.alarmAt > now && head.alarmAt <= due)) return;
    head.alarmAt = Math.max(due, now);
    void this.#storage.setAlarm(head.alarmAt);
  }
}
