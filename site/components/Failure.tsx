import type { JSX } from "preact";

/** Announces an error, if there is one. */
export function Failure({ error }: { error?: Error | string | false }): JSX.Element | null {
  return error ? (
    <p class="notice error" role="alert">
      {typeof error === "string" ? error : error.message}
    </p>
  ) : null;
}
