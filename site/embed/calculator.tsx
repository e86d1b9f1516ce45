import type { Source } from "../../rules/core/systems.ts";
import { readAddress } from "../../rules/links/address.ts";
import { unpackAddress } from "../../rules/links/packed.ts";
import { Compact, type CompactProps } from "./Compact.tsx";
import { Footer, showEmbed } from "./frame.tsx";

export async function startCalculator(
  parts: Omit<CompactProps, "address" | "footer">,
  source?: Source,
): Promise<void> {
  const address = await unpackAddress(readAddress(location.search, parts.rule.example));
  const { options } = address;
  showEmbed(
    <>
      <h1>{options.title ?? parts.rule.title}</h1>
      <Compact
        {...parts}
        address={address}
        footer={(given, answered) => (
          <Footer
            given={parts.controls?.file ? {} : given}
            options={options}
            source={answered?.source ?? source}
            author={answered?.author}
          />
        )}
      />
    </>,
    options,
  );
}
