import type { JSX } from "preact";
import { sourceOf } from "../../rules/core/systems.ts";
import { listed } from "../../rules/core/words.ts";
import { type EmbedOptions, writeAddress } from "../../rules/links/address.ts";
import { EmbedButton } from "../builder/EmbedButton.tsx";
import type { Embeddable } from "../builder/embeddable.ts";
import { CopyButton } from "../components/CopyButton.tsx";
import { AnswerPrint } from "../print/AnswerPrint.tsx";
import type { Answered } from "./calculation.ts";
import { takesFile } from "./custom-controls.ts";
import type { RollState } from "./Dice.tsx";
import { useLinkedInputs } from "./linked-inputs.ts";
import type { Parts } from "./parts.ts";

interface SharingProps extends Parts, RollState {
  readonly answered: Answered;
  readonly origin: string;
  readonly options: EmbedOptions;
  onOptions(options: EmbedOptions): void;
}

/** What a picture or a text holds in place of the calculator. */
function resultOf({
  rule,
  View,
  RollView,
  answered,
  rolled,
  figures = answered.figures,
}: SharingProps): Embeddable["result"] {
  const thrown = rolled?.rolls.filter((die) => die.thrown).map((die) => die.face) ?? [];
  const lead = thrown.length > 0 ? `Rolled, with ${listed(thrown)} thrown at the table` : "Rolled";
  return {
    summary: rolled ? `${answered.summary} ${lead}: ${rolled.summary}` : answered.summary,
    figure:
      (rolled && RollView?.asTable?.({ input: rolled.input, roll: rolled.result })) ??
      View?.asTable?.(answered) ??
      figures[0],
    source: answered.source ?? sourceOf(rule),
    author: answered.author,
  };
}

function Links(props: SharingProps): JSX.Element {
  const { rule, answered, rolled, origin, options, onOptions } = props;
  const withFile = takesFile(rule.inputs);
  const given = withFile ? {} : { ...answered.texts };
  if (rolled) {
    given.seed = rolled.seed;
    given.faces = `${rolled.rolls.filter((die) => die.thrown).map((die) => die.face)}`;
  }
  const linked = useLinkedInputs(given);
  // With no inputs, a link opens on the example, so that is all that one can stand for.
  if (withFile && answered.input.file !== rule.example.file) {
    return <p class="faint">A file of your own is never put in a link or an embed.</p>;
  }
  if (linked === undefined) return <p class="faint">Making the link…</p>;
  if (!linked) return <p class="faint">These inputs are too long for a link or an embed.</p>;
  const path = `/${rule.id}/`;
  const query = writeAddress(linked);
  const fields = withFile ? {} : rule.inputs;
  const subject = {
    origin,
    path,
    title: rule.title,
    given,
    linked,
    fields,
    result: resultOf(props),
  };
  return (
    <>
      <CopyButton text={origin + path + query} label="Copy link" />
      <EmbedButton subject={subject} options={options} onChange={onOptions} />
    </>
  );
}

export function Sharing(props: SharingProps): JSX.Element {
  const { rule, View, answered, rolled } = props;
  return (
    <div class="row">
      <Links {...props} />
      <AnswerPrint {...{ rule, rolled }} input={answered.input} table={View?.asTable?.(answered)} />
    </div>
  );
}
