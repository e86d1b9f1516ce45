import type { JSX } from "preact";
import { writeAddress } from "../../rules/links/address.ts";
import { LONGEST_QUERY } from "../../rules/links/packed.ts";
import { CopyButton } from "../components/CopyButton.tsx";

interface CurlProps {
  readonly address: string;
  readonly texts: Readonly<Record<string, string>>;
  readonly withFile: boolean;
}

function lineFor({ address, texts, withFile }: CurlProps): string {
  if (withFile) {
    const query = writeAddress({ ...texts, file: "" });
    return `jq -Rs '{file: .}' FILE | curl '${address}${query}' --json @-`;
  }
  const query = writeAddress(texts);
  if (query.length <= LONGEST_QUERY) return `curl '${address}${query}'`;
  return `curl '${address}' --json '${JSON.stringify(texts).replaceAll("'", "\\u0027")}'`;
}

export function CurlLine(props: CurlProps): JSX.Element {
  const line = lineFor(props);
  return (
    <details>
      <summary>Ask the API for this</summary>
      <pre>{line.length > 2000 ? `${line.slice(0, 2000)}…` : line}</pre>
      <div class="row">
        <CopyButton text={line} label="Copy the command" />
        <a href="/api/">The API reference</a>
      </div>
    </details>
  );
}
