import type { Source } from "../../rules/core/systems.ts";
import { readAddress } from "../../rules/links/address.ts";
import { Footer, showEmbed } from "./frame.tsx";

interface Example {
  readonly title: string;
  readonly about: string;
  readonly summary: string;
  readonly source?: Source;
}

/** Stands in for an embed whose file readers are too heavy to load for every passer-by. */
export function startExample({ title, about, summary, source }: Example): void {
  const { given, options } = readAddress(location.search);
  const loadInFull = (): void => location.replace(`full/${location.search}${location.hash}`);
  if (Object.keys(given).length > 0) {
    loadInFull();
    return;
  }
  showEmbed(
    <div class="compact">
      <h1>{options.title ?? title}</h1>
      <div class="verdict">
        <p>{summary}</p>
      </div>
      <p>{about} The answer above is an example.</p>
      <button type="button" class="primary" onClick={loadInFull}>
        Try a file of your own
      </button>
      <Footer given={given} options={options} source={source} />
    </div>,
    options,
  );
}
