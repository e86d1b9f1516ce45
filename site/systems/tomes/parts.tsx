import type { JSX } from "preact";
import type { View } from "../../../rules/campaign/engine.ts";
import { type Investigator, investigatorField } from "../../../rules/tomes/campaign/fields.ts";
import rules from "../../../rules/tomes/campaign/index.ts";
import {
  type CardProps,
  Entry,
  groupFields,
  nameOf,
  Stats,
  type SystemParts,
  TabLink,
} from "../../campaign/kit/index.ts";

function InvestigatorSheet({ character }: CardProps): JSX.Element {
  const sheet = character.investigator as Investigator;
  const { pow, edu, int, sanity, mythos } = sheet;
  const languages = sheet.languages.map(({ name, skill }) =>
    skill === undefined ? name : `${name} ${skill}%`,
  );
  return (
    <>
      <Stats of={{ POW: pow, EDU: edu, INT: int, Sanity: sanity, Mythos: mythos }} />
      <Entry name="Languages">{languages.join(", ") || "None listed"}</Entry>
      <Entry name="Spells known">{character.spellsKnown?.join(", ")}</Entry>
      <Entry name="Tomes read">{character.tomesRead?.join("; ")}</Entry>
    </>
  );
}

function withTitle(row: { tome: string; name: string }, view: View): string {
  return `${nameOf(view, "tomes", row.tome)} (${row.name})`;
}

export default {
  rules: [rules],
  sheet: {
    name: "investigator",
    fields: groupFields(investigatorField),
    details: ["studyHours"],
    fact: ({ studyHours, studyHoursNow: now }) =>
      `studies ${now} h a day${now === studyHours ? "" : ` for now (usually ${studyHours})`}`,
    View: InvestigatorSheet,
    Action: () => <TabLink tab="tomes">Read</TabLink>,
  },
  labels: { editions: withTitle, copies: withTitle },
  luggage: "copies",
} satisfies SystemParts;
