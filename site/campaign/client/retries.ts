import { CampaignError } from "./errors.ts";

const FIRST_DELAY = 250;
const LONGEST_DELAY = 10_000;

/** Repeats requests that are safe to repeat, backing off, until they are answered or stopped. */
export class Retries {
  readonly #sleepers = new Set<() => void>();
  #stopped = false;

  async untilAnswered<T>(request: () => Promise<T>): Promise<T> {
    for (let delay = FIRST_DELAY; !this.#stopped; delay = Math.min(delay * 2, LONGEST_DELAY)) {
      try {
        return await request();
      } catch (error) {
        if (!(error instanceof CampaignError && error.retryable)) throw error;
        // The jitter keeps a table of phones from all coming back in the same instant.
        await this.sleep(error.retryAfter * 1000 + delay * (0.5 + Math.random() / 2));
      }
    }
    throw new CampaignError("closed", { detail: "The campaign closed before this was confirmed." });
  }

  /** Waits for that long, or until `wake`. */
  sleep(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.#sleepers.delete(end);
        resolve();
      };
      const timer = setTimeout(end, this.#stopped ? 0 : milliseconds);
      this.#sleepers.add(end);
    });
  }

  wake(): void {
    for (const end of this.#sleepers) end();
  }

  stop(): void {
    this.#stopped = true;
    this.wake();
  }
}
