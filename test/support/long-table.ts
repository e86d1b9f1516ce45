import { createRoller } from "../../rules/dice/roller.ts";

// Random syllables compress no better than prose does.
const SYLLABLES =
  "the an of in ré la mö st er ing ca wo lf ñu go bl ri ve to sh ed ly ar qu ck ch mi pa du fe ba ko ze ul th or as it en hy".split(
    " ",
  );

/** A d100 table whose rows have `length` characters. The last ends in ZZEND. */
export function longTable(length = 200) {
  const roller = createRoller("long table");
  const word = () =>
    Array.from(
      { length: roller.roll(3, "") },
      () => SYLLABLES[roller.roll(SYLLABLES.length, "") - 1],
    ).join("");
  const rows = Array.from(
    { length: 100 },
    (_, at) => `${at + 1}. ${Array.from({ length }, word).join(" ").slice(0, length).trim()}`,
  );
  return `Things in the marsh (d100)\n${rows.join("\n")} ZZEND`;
}
