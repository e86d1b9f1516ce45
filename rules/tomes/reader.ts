import { type Field, type Input, optional } from "../core/field.ts";
import { Refusal } from "../core/refusal.ts";
import { choiceField, numberField, wholeField } from "../core/scalars.ts";
import { convertScore, type Edition, scaleOf, UNDECIDED } from "./edition.ts";

export type { Edition };

/** An average investigator, on the 6th edition's scale. */
const AVERAGE = { pow: 10, edu: 15, int: 13 };

type Characteristic = keyof typeof AVERAGE;

function characteristic(name: Characteristic): Field<number | undefined> {
  const help = `If left out, ${AVERAGE[name]} (${AVERAGE[name] * 5} in the 7th edition).`;
  return optional(wholeField({ label: name.toUpperCase(), help, min: 0, max: 500 }));
}

function aid(factor: string): Field<number> {
  const help = `Points of ${factor} that reference works cancel for this reader.`;
  return numberField({
    label: `${factor} aid`,
    help,
    min: 0,
    max: 100,
    default: 0,
    advanced: true,
  });
}

function askEdition(field: string): never {
  const reason = "These characteristics could be on either edition's scale.";
  throw new Refusal("bad-input", field, reason, "Which are they in? Give edition as 6 or 7.");
}

const editionField = choiceField({
  label: "Edition",
  help: "The 7th edition's characteristics are divided by 5.",
  options: [
    { value: 6, label: "6th" },
    { value: 7, label: "7th" },
  ],
});

export const readerFields = {
  edition: optional<Edition>({
    ...editionField,
    coerce: (given) => (given === UNDECIDED ? askEdition("") : editionField.coerce?.(given)),
  }),
  pow: characteristic("pow"),
  edu: characteristic("edu"),
  int: characteristic("int"),
  madnessAid: aid("Madness"),
  difficultyAid: aid("Difficulty"),
  complexityAid: aid("Complexity"),
};

/** Characteristics are on the scale of the reader's `edition`. */
export type Reader = Input<typeof readerFields> &
  Record<Characteristic, number> & { edition: Edition };

export const editionRuling =
  "With no edition given, characteristics that are all 24 or less are 6th edition, and all above 30 are 7th. Anything else is refused.";

export function editionOf(stated: Edition | undefined, ...scores: (number | undefined)[]): Edition {
  return stated ?? scaleOf(scores) ?? askEdition("edition");
}

/** An average investigator's characteristic in that edition. */
export function averageOf(name: Characteristic, edition: Edition): number {
  return convertScore(AVERAGE[name], 6, edition);
}

export function onOldScale(score: number, edition: Edition): number {
  return convertScore(score, edition, 6);
}

/** Fills in, in place, the edition and any characteristic that was left out. */
export function settleReader<T extends Input<typeof readerFields>>(input: T): T & Reader {
  const edition = editionOf(input.edition, input.pow, input.edu, input.int);
  input.edition = edition;
  input.pow ??= averageOf("pow", edition);
  input.edu ??= averageOf("edu", edition);
  input.int ??= averageOf("int", edition);
  return input as T & Reader;
}

export function describeReader({ edition, pow, edu, int }: Reader): string {
  const scores = `POW ${onOldScale(pow, edition)}, EDU ${onOldScale(edu, edition)} and INT ${onOldScale(int, edition)}`;
  return edition === 7
    ? `7th edition characteristics are divided by 5, giving ${scores}.`
    : `6th edition characteristics count as they stand: ${scores}.`;
}
