import type { RefusalCode } from "../../../rules/core/refusal.ts";

/**
 * A refusal's own code, or:
 * - `offline`: no answer came from Candlemark
 * - `busy`: past a rate limit, or the campaign is restarting
 * - `fault`: Candlemark's own mistake
 * - `closed`: the campaign was closed, revoked or deleted with this still unsent
 */
export type ErrorKind = RefusalCode | "offline" | "busy" | "fault" | "closed";

export interface ProblemDetails {
  readonly status?: number;
  readonly detail: string;
  readonly code?: RefusalCode;
  readonly field?: string;
  readonly fix?: string;
}

/** The one error that the client throws. Its `message` is fit to show. */
export class CampaignError extends Error {
  override readonly name = "CampaignError";
  readonly kind: ErrorKind;
  /** The HTTP status, or 0 without an answer. */
  readonly status: number;
  /** The input at fault, such as `title`, or `2.title` in a list of commands. */
  readonly field: string | undefined;
  readonly fix: string | undefined;
  /** The seconds that the server asked us to wait. */
  readonly retryAfter: number;
  /** The link itself no longer works, as opposed to something that a command named. */
  readonly linkIsDead: boolean;

  constructor(kind: ErrorKind, problem: ProblemDetails, retryAfter = 0) {
    const prefix = `${problem.field}: `;
    super(problem.detail.startsWith(prefix) ? problem.detail.slice(prefix.length) : problem.detail);
    this.kind = kind;
    this.status = problem.status ?? 0;
    this.field = problem.field;
    this.fix = problem.fix;
    this.retryAfter = retryAfter;
    this.linkIsDead = problem.status === 404 && problem.code === undefined;
  }

  /** Whether the same request may succeed later. */
  get retryable(): boolean {
    return this.kind === "offline" || this.kind === "busy";
  }
}

const KINDS: Readonly<Record<number, ErrorKind>> = {
  400: "bad-input",
  403: "forbidden",
  404: "missing",
  409: "conflict",
  413: "too-large",
  422: "bad-input",
  429: "busy",
  503: "busy",
};

export function problemError(problem: ProblemDetails, retryAfter: number): CampaignError {
  const kind = problem.code ?? KINDS[problem.status ?? 0] ?? "fault";
  return new CampaignError(kind, problem, retryAfter);
}
