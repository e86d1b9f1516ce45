import type { JSX } from "preact";
import type { AnyRule } from "../../rules/core/rule.ts";
import { systemOf, systems } from "../../rules/core/systems.ts";
import { type EmbedOptions, writeAddress } from "../../rules/links/address.ts";
import { EmbedButton } from "../builder/EmbedButton.tsx";
import { CopyButton } from "../components/CopyButton.tsx";
import { PrintButton } from "../print/PrintButton.tsx";
import type { Answered } from "./calculation.ts";
import type { Throw } from "./Dice.tsx";
import { takesFile } from "./needs.ts";

/** Cloudflare takes 16 kB, and an oEmbed request holds the address encoded once more. */
export const LONGEST_QUERY = 8000;

interface SharingProps {
  readonly rule: AnyRule;
  readonly answered: Answered;
  readonly rolled: Throw["rolled"];
  readonly origin: string;
  readonly options: EmbedOptions;
}

export function Sharing({ rule, answered, rolled, origin, options }: SharingProps): JSX.Element {
  const withFile = takesFile(rule.inputs);
  const given = withFile ? {} : { ...answered.texts };
  if (rolled) {
    given.seed = rolled.seed;
    given.faces = `${rolled.rolls.filter((die) => die.thrown).map((die) => die.face)}`;
  }
  const path = `/${rule.id}/`;
  const query = writeAddress(given);
  const result = {
    summary: rolled ? `${answered.summary} Rolled: ${rolled.summary}` : answered.summary,
    figure: answered.figures[0],
    source: systems[systemOf(rule.id)].source,
  };
  return (
    <div class="row">
      {query.length > LONGEST_QUERY ? (
        <p class="faint">These inputs are too long to keep in a link or an embed.</p>
      ) : (
        <>
          <CopyButton text={origin + path + query} label="Copy link" />
          <EmbedButton
            subject={{
              origin,
              path,
              title: rule.title,
              given,
              fields: withFile ? {} : rule.inputs,
              result,
            }}
            options={options}
          />
        </>
      )}
      <PrintButton source={{ kind: "answer", rule, input: answered.input, rolled }} />
    </div>
  );
}
