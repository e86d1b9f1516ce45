import type { JSX } from "preact";
import type { Printing } from "./printing.ts";

export function DownloadStatus({
  status,
  failed,
}: Pick<Printing, "status" | "failed">): JSX.Element {
  return (
    <small role="status" class={failed ? "error" : undefined}>
      {status}
    </small>
  );
}
