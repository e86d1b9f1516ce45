import type { Source } from "../../rules/core/systems.ts";
import { readAddress } from "../../rules/links/address.ts";
import type { Parts } from "../calculator/parts.ts";
import { Compact } from "./Compact.tsx";
import { Footer, showEmbed } from "./frame.tsx";

export function startCalculator(parts: Parts, source?: Source): void {
  const address = readAddress(location.search, parts.rule.example);
  const { options } = address;
  showEmbed(
    <>
      <h1>{options.title ?? parts.rule.title}</h1>
      <Compact
        {...parts}
        address={address}
        footer={(given) => (
          <Footer
            given={import.meta.env.TAKES_FILE ? {} : given}
            options={options}
            source={source}
          />
        )}
      />
    </>,
    options,
  );
}
