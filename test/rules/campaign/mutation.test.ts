import { expect, test } from "vitest";
import { schema } from "../../../rules/campaign/index.ts";

const declarations = [
  ...schema.tables,
  ...Object.entries(schema.activities).map(([kind, type]) => [`activity.${kind}`, type]),
];

function declared() {
  const pairs = (references = {}) => Object.entries(references).map((pair) => pair.join("→"));
  const lines = declarations.flatMap(([name, { whileHidden, ...each }]) =>
    Object.entries({
      public: each.public,
      travellers: whileHidden?.owner ? [whileHidden.owner, ...(whileHidden.current ?? [])] : [whileHidden ?? []].flat(),
      needs: pairs(each.needs),
      links: pairs(each.links),
      reads: each.reads ?? [],
    }).flatMap(([part, words]) => (words.length > 0 ? `${name} ${part}: ${words.join(" ")}\n` : [])),
  );
  return lines.join("");
}

test("the declarations are those that were reviewed", () =>
  expect(declared()).toMatchFileSnapshot("public.txt"));
