import type {
  Command,
  Link,
  LinkInput,
  Preview,
  Receipt,
  Sharing,
} from "../../../rules/sharing/protocol.ts";
import { CampaignError } from "./errors.ts";
import type { Call } from "./http.ts";
import { Mirror } from "./mirror.ts";

export type CommandBatch = Command | readonly Command[];

// Not randomUUID, which a page served over plain HTTP on a home network does not have.
function idempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * An open campaign: its live view, and all that its link may do.
 *
 * @example
 * const campaign = new Campaign(readLink(location.hash));
 * campaign.subscribe(({ status, view }) => draw(status, view));
 * await campaign.send({ type: "note.add", title: "The ritual" });
 */
export class Campaign extends Mirror {
  #outbox: Promise<unknown> = Promise.resolve();

  /**
   * Runs commands exactly once, in the order sent, however often the connection fails.
   * Resolves when the view shows them. `expect` is from a preview.
   */
  async send(commands: CommandBatch, { expect }: { expect?: string } = {}): Promise<Receipt> {
    const headers = { "idempotency-key": idempotencyKey() };
    this.update({ unsent: this.snapshot.unsent + 1 });
    const receipt = await this.#post<Receipt>(commands, { headers, query: { expect } }).finally(
      () => this.update({ unsent: this.snapshot.unsent - 1 }),
    );
    await this.reach(receipt.revision);
    return receipt;
  }

  /** What the commands would do, after everything already sent. For a GM. */
  preview(commands: CommandBatch): Promise<Preview> {
    return this.#post(commands, { query: { preview: "true" } });
  }

  /** The key is given this once; the server keeps only its hash. */
  async addLink(input: LinkInput): Promise<Link & { readonly key: string }> {
    const link = await this.call<Link & { key: string }>("/links", { body: JSON.stringify(input) });
    await this.#share("/sharing", {}).catch(() => {});
    return link;
  }

  editLink(id: string, input: Omit<LinkInput, "role">): Promise<void> {
    return this.#share(`/links/${id}`, { body: JSON.stringify(input) });
  }

  revokeLink(id: string): Promise<void> {
    return this.#share(`/links/${id}`, { method: "DELETE" });
  }

  setPublished(published: boolean): Promise<void> {
    return this.#share("/public", { method: published ? "POST" : "DELETE" });
  }

  exportFile(): Promise<Blob> {
    return this.call("/export", {}, (response) => response.blob());
  }

  async delete(): Promise<void> {
    await this.call("", { method: "DELETE" });
    this.end("deleted");
  }

  /** A second, read-only campaign that shows a GM what a link sees. Close it when done. */
  viewAs(link: string): Campaign {
    return new Campaign(this.access, { ...this.options, as: link });
  }

  async #share(path: string, call: Call): Promise<void> {
    this.update({ sharing: await this.call<Sharing>(path, call) });
  }

  async #post<T>(commands: CommandBatch, call: Call): Promise<T> {
    if (this.options.as) {
      const detail = "You are only looking through this link. Go back to your own view to act.";
      throw new CampaignError("forbidden", { detail });
    }
    const body = JSON.stringify(commands);
    const reply = this.#outbox.then(() =>
      this.retries.untilAnswered(() => this.call<T>("/commands", { ...call, body })),
    );
    this.#outbox = reply.catch(() => {});
    return reply;
  }
}
