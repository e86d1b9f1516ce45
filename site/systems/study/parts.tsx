import type { JSX } from "preact";
import type { Field } from "../../../rules/core/field.ts";
import { formatSigned, listed } from "../../../rules/core/words.ts";
import { type Magus, magusField } from "../../../rules/study/campaign/fields.ts";
import rules from "../../../rules/study/campaign/index.ts";
import { traits } from "../../../rules/study/scholar.ts";
import { formatScore, levelsOf } from "../../../rules/study/score.ts";
import {
  type CardProps,
  Entry,
  groupFields,
  inRows,
  Stats,
  type SystemParts,
  TabLink,
} from "../../campaign/kit/index.ts";

function MagusSheet({ character }: CardProps): JSX.Element {
  const sheet = character.magus as Magus;
  const { int, com, concentration } = sheet;
  const scores = sheet.scores.map(
    (score) => `${score.subject} ${formatScore(score.kind, levelsOf(score))}`,
  );
  const held = traits.filter(({ value }) => sheet.traits.includes(value));
  return (
    <>
      <Stats
        of={{ Int: formatSigned(int), Com: formatSigned(com), Concentration: concentration }}
      />
      <Entry name="Scores">{scores.join(", ")}</Entry>
      <Entry name="Virtues and Flaws">{listed(held.map(({ label }) => label))}</Entry>
      <Entry name="Speak/Scribe">
        {sheet.languages.map(({ name, speak, scribe }) => `${name} ${speak}/${scribe}`).join(", ")}
      </Entry>
    </>
  );
}

const fields = groupFields(magusField);

export default {
  rules: [rules],
  sheet: {
    name: "magus",
    fields: {
      ...fields,
      scores: inRows(fields.scores as Field<unknown>, { xp: "XP" }),
      languages: { ...inRows(fields.languages as Field<unknown>), help: undefined },
    },
    View: MagusSheet,
    Action: () => <TabLink tab="seasons">Plan seasons</TabLink>,
  },
  luggage: "books",
} satisfies SystemParts;
