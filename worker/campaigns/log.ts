import { type Change, type ChangeRecord, recordOf } from "../../rules/campaign/index.ts";
import { bytesOf, pack, unpack } from "./sql.ts";

/** Imported history, many records to a row: the free plan has 100,000 row writes a day. */
export interface Page {
  readonly ids: readonly string[];
  /** JSON objects, with commas between. */
  readonly records: Uint8Array;
}

/** A request that may be sent again: its idempotency key, and a digest of what it asked. */
export interface Retry {
  readonly key: string;
  readonly request: string;
}

export interface HistoryItem {
  readonly record: ChangeRecord;
  readonly imported: boolean;
}

type RecordRow = { seq: number; record: string; undone: number };
type PageRow = { page: number; records: string };

const UNDONE = ',"undone":true}';
const END = Number.MAX_SAFE_INTEGER;

/** A campaign's history. Every look-up that a command makes is by an index. */
export class Log {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  /** Returns the bytes that this adds to an export's history, and those of the whole change. */
  append(
    seq: number,
    link: string,
    change: Change,
    reply: string,
    retry?: Retry,
  ): [number, number] {
    const [record, whole] = [JSON.stringify(recordOf(change)), JSON.stringify(change)];
    const texts = [record, reply, whole].map((json, column) =>
      pack(this.#sql, `${seq}.${column}`, json),
    );
    this.#sql.exec(
      "INSERT INTO changes VALUES (?, ?, ?, ?, 0, ?, ?, ?, ?, ?)",
      ...[seq, change.id, link, change.undoes ? 0 : 1, retry?.key ?? null, retry?.request ?? null],
      ...texts,
    );
    if (change.undoes) {
      this.#sql.exec("UPDATE changes SET undone = 1, undoable = 0 WHERE id = ?", change.undoes);
    }
    return [
      bytesOf(record).length + 2 + (change.undoes ? UNDONE.length : 0),
      bytesOf(whole).length,
    ];
  }

  archive(pages: readonly Page[]): void {
    for (const [page, { ids, records }] of pages.entries()) {
      const text = pack(this.#sql, `page.${page}`, new TextDecoder().decode(records));
      this.#sql.exec("INSERT INTO archive VALUES (?, ?, ?)", page, JSON.stringify(ids), text);
    }
  }

  find(id: string): Change | undefined {
    return this.#change("id = ?", id);
  }

  latestBy(link: string): Change | undefined {
    return this.#change("link = ? AND undoable ORDER BY seq DESC LIMIT 1", link);
  }

  *changesAfter(seq: number): Generator<Change> {
    const query = "SELECT change FROM changes WHERE seq > ? ORDER BY seq";
    for (const { change } of this.#sql.exec<{ change: string }>(query, seq)) {
      yield JSON.parse(unpack(this.#sql, change));
    }
  }

  findReply(link: string, key: string): { request: string; reply: string } | undefined {
    const query = "SELECT request, reply FROM changes WHERE link = ? AND retry = ?";
    const [row] = this.#sql.exec<{ request: string; reply: string }>(query, link, key).toArray();
    return row && { request: row.request, reply: unpack(this.#sql, row.reply) };
  }

  /** From the record with that id, or the newest, back to the oldest. Nothing if it is unknown. */
  *backFrom(id?: string): Generator<HistoryItem> {
    const seq = id === undefined ? END : this.#number("SELECT seq FROM changes WHERE id = ?", id);
    if (seq !== undefined) {
      yield* this.#changesBack(seq);
      yield* this.#archiveBack(END);
      return;
    }
    const page = this.#number("SELECT page FROM archive WHERE instr(ids, ?)", JSON.stringify(id));
    let reached = false;
    for (const past of this.#archiveBack(page ?? -1)) {
      reached ||= past.record.id === id;
      if (reached) yield past;
    }
  }

  /** Every record as JSON, oldest first, one or several at a time. */
  *texts(): Generator<string> {
    for (const { records } of this.#sql.exec<PageRow>(
      "SELECT records FROM archive ORDER BY page",
    )) {
      yield unpack(this.#sql, records);
    }
    for (const row of this.#sql.exec<RecordRow>(
      "SELECT record, undone FROM changes ORDER BY seq",
    )) {
      yield this.#recordText(row);
    }
  }

  // These read in short runs, since a cursor that is left half read stays open.
  *#changesBack(from: number): Generator<HistoryItem> {
    const query =
      "SELECT seq, record, undone FROM changes WHERE seq <= ? ORDER BY seq DESC LIMIT 64";
    for (let seq = from; seq > 0; ) {
      const rows = this.#sql.exec<RecordRow>(query, seq).toArray();
      for (const row of rows) yield { record: JSON.parse(this.#recordText(row)), imported: false };
      seq = (rows.at(-1)?.seq ?? 0) - 1;
    }
  }

  *#archiveBack(from: number): Generator<HistoryItem> {
    const query = "SELECT page, records FROM archive WHERE page <= ? ORDER BY page DESC LIMIT 1";
    for (let page = from; page >= 0; ) {
      const [row] = this.#sql.exec<PageRow>(query, page).toArray();
      if (!row) return;
      const records: ChangeRecord[] = JSON.parse(`[${unpack(this.#sql, row.records)}]`);
      for (const record of records.reverse()) yield { record, imported: true };
      page = row.page - 1;
    }
  }

  #recordText({ record, undone }: RecordRow): string {
    const text = unpack(this.#sql, record);
    return undone ? text.slice(0, -1) + UNDONE : text;
  }

  #number(query: string, value: string): number | undefined {
    return [...this.#sql.exec(query, value).raw<[number]>()][0]?.[0];
  }

  #change(where: string, value: string): Change | undefined {
    const query = `SELECT change, undone FROM changes WHERE ${where}`;
    const [row] = this.#sql.exec<{ change: string; undone: number }>(query, value).toArray();
    const change = row && JSON.parse(unpack(this.#sql, row.change));
    return row?.undone ? { ...change, undone: true } : change;
  }
}
