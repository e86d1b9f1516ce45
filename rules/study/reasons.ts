import { formatNumber, formatSigned, listed, plural } from "../core/words.ts";
import { type Book, formatBook, isUseless } from "./book.ts";
import {
  type Aptitude,
  aptitudeOf,
  type BookReader,
  baseGain,
  gainFrom,
  joinBooks,
} from "./reading.ts";

const USELESS = "its Comprehension Level is not below its Study Level, so it is useless";

/** Why a text gives nothing at `levels`, as a clause that follows "because". */
export function whyNothing(text: Book | undefined, levels: number, aptitude: Aptitude): string {
  if (!text || isUseless(text)) return USELESS;
  if (aptitude.most === 0) return "this reader's Flaw rules out foreign texts";
  const study = text.study + aptitude.studyBonus;
  if (study <= levels) return `it teaches only up to ${study}, and the reader has ${levels}`;
  const effective = study + aptitude.intBonus;
  if (effective <= levels) {
    return `Intelligence ${formatSigned(aptitude.intBonus)} makes it count as ${formatNumber(effective)}, which is not above the reader's ${levels}`;
  }
  const short = text.comprehension - levels;
  const causes = [];
  if (short > 0) causes.push(`being ${short} short of its Comprehension Level`);
  if (aptitude.languagePenalty > 0) causes.push("reading it in a foreign language");
  return `${listed(causes)} ${causes.length > 1 ? "cancel" : "cancels"} the base gain of ${baseGain(effective, levels)}`;
}

const COMPARISONS = [
  "not above",
  "above, but less than twice,",
  "at least twice",
  "at least three times",
];

function explainText(text: Book, reader: BookReader, aptitude: Aptitude): string[] {
  const { levels, int } = reader;
  const { studyBonus, intBonus, languagePenalty, most } = aptitude;
  const working = [];
  const study = text.study + studyBonus;
  const effective = study + intBonus;
  if (studyBonus > 0) {
    working.push(
      `A Book-Learner adds ${studyBonus} to the Study Level, in place of Intelligence, making ${study}.`,
    );
  } else if (intBonus !== 0) {
    working.push(
      `Intelligence ${formatSigned(int)} makes the Study Level of ${study} count as ${formatNumber(effective)}.`,
    );
  } else if (int > 0) {
    working.push("A Poor Reader does not add Intelligence.");
  }
  const base = baseGain(effective, levels);
  working.push(
    `A Study Level of ${formatNumber(effective)} is ${COMPARISONS[base]} the reader's ${levels}, for a base gain of ${base}.`,
  );
  const short = Math.max(0, text.comprehension - levels);
  if (short > 0) {
    working.push(
      `The reader is ${short} short of the Comprehension Level of ${text.comprehension}, which costs ${plural(short, "level")}.`,
    );
  }
  if (languagePenalty > 0) {
    working.push(
      `The lower of Speak and Scribe is ${reader.fluency}, so the text is foreign, which costs ${plural(languagePenalty, "level")}.`,
    );
  }
  const gain = gainFrom(text, levels, aptitude);
  if (gain > 0 && gain < base - short - languagePenalty) {
    working.push(
      gain === most
        ? `A Poor Reader gains at most ${most} in a season.`
        : `No book teaches past its Study Level, so the gain stops at ${study}.`,
    );
  }
  return working;
}

/** The steps of `seasonGain`, in plain sentences. A gain of 0 ends with its cause. */
export function explainSeason(reader: BookReader, books: readonly Book[]): string[] {
  const aptitude = aptitudeOf(reader);
  const text = joinBooks(books, aptitude);
  const useless = books.filter(isUseless);
  const working = [];
  if (useless.length > 0 && books.length > 1) {
    working.push(`Set aside as useless: ${listed(useless.map(formatBook))}.`);
  }
  if (text && books.length - useless.length > 1) {
    working.push(
      `The ${books.length - useless.length} books count as one text of ${formatBook(text)}.`,
    );
  }
  if (text) working.push(...explainText(text, reader, aptitude));
  const gain = text ? gainFrom(text, reader.levels, aptitude) : 0;
  working.push(
    gain > 0
      ? `The season brings ${plural(gain, "level")}.`
      : `The book gives nothing, because ${whyNothing(text, reader.levels, aptitude)}.`,
  );
  return working;
}
