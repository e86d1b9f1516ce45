import { useState } from "preact/hooks";
import { type Fields, optional } from "../../rules/core/field.ts";
import { type Given, readInputs } from "../../rules/core/inputs.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import { textField } from "../../rules/core/scalars.ts";
import { capitalised } from "../../rules/core/words.ts";
import { useDebounced } from "../components/debounce.ts";
import { attempt, draftValue } from "../components/drafts.ts";
import { unmarkedLabel } from "../files/unmarked.ts";
import type { PrintRequest } from "../sheets/job.ts";
import { cardSizes, choice, optionFields } from "../sheets/options.ts";
import type { FileView } from "../sheets/sources/file.ts";
import { describeWithheld, fileViewOf } from "../sheets/sources/source.ts";
import { sheets } from "../sheets/systems.ts";

/** The options that make a difference, given the others. */
function fieldsThatApply({ sheet, source, options }: Required<PrintRequest>): Fields {
  const applies = (name: string): boolean => {
    if (/^(flip|offset|testPage)/.test(name)) return options.backs === "duplex";
    if (/^months?$/.test(name)) return options.layout !== "year";
    if (name === "system") return source.kind !== "answer";
    const onePossible = source.kind === "campaign" && source.view.role !== "gm";
    return name !== "audience" || !(onePossible || sheet === "reference");
  };
  return Object.fromEntries(Object.entries(sheets[sheet].fields).filter(([name]) => applies(name)));
}

/** The one option `size` is asked as a choice, with a box for any other size folded away. */
const sizeFields = {
  size: choice(
    "Card size",
    ...[...cardSizes.keys()].map((name): [string, string] => [name, capitalised(name)]),
  ),
  ownSize: optional(
    textField({
      label: "Another size",
      placeholder: "3.5x5in or 63x88mm",
      max: 30,
      advanced: true,
    }),
  ),
};

/** What is printed of a file. A file that is refused has none, and the preview says why. */
function useFileView({ sheet, source, options }: Required<PrintRequest>): FileView | undefined {
  const [seen, setSeen] = useState<FileView>();
  const audience = options.audience === "gm" ? "gm" : "player";
  const showUnmarked = !!draftValue(optionFields.showUnmarked, options.showUnmarked);
  const work = (): Promise<FileView | undefined> =>
    fileViewOf(sheet, source, { audience, showUnmarked }).catch(() => undefined);
  useDebounced([sheet, source, audience, showUnmarked], 0, work, setSeen);
  return seen;
}

/** The controls to show, and the options that they come to. */
export function useForm(order: Required<PrintRequest>): {
  fields: Fields;
  options: Given;
  refusal?: Refusal;
  withheld?: string;
} {
  const { showUnmarked: box, ...applying } = fieldsThatApply(order);
  const visible = useFileView(order);
  const fields: Fields = {
    ...applying,
    ...("size" in applying && sizeFields),
    ...(box && visible?.unmarked
      ? { showUnmarked: { ...box, label: unmarkedLabel(visible.unmarked) } }
      : {}),
  };
  const drafts = Object.fromEntries(
    Object.entries(order.options).filter(([name]) => name in fields),
  );
  const read = attempt(() => readInputs(fields, drafts));
  const { ownSize, ...options } = drafts;
  return {
    fields,
    options: ownSize ? { ...options, size: ownSize } : options,
    refusal: read instanceof Refusal ? read : undefined,
    withheld: describeWithheld(visible),
  };
}
