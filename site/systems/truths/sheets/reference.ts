import { motesEarned } from "../../../../rules/truths/motes.ts";
import type { Section } from "../../../sheets/reference/section.ts";

export default function truthsSummary(): Section[] {
  const earnings = [
    ["Featured in a scene", motesEarned(false, false)],
    ["Featured, and reflecting a theme or property", motesEarned(true, false)],
    ["Featured again in the same scene", motesEarned(false, true)],
  ].map((row) => row.map(String));
  return [
    [
      "Truths",
      "A truth is a phrase with an owner. A basic one has no effect on the rules. Its motes belong to the truth itself, and go wherever it goes.",
    ],
    [
      "Earning motes",
      { columns: ["The truth is", "Motes"], rows: earnings },
      "Once a scene, a player may write a new basic truth. It starts with no motes and earns none in that scene, though the character’s other truths still can.",
    ],
    [
      "Upgrades",
      "Motes buy ranks, powers, the standing of a tool, or whatever the table agrees on. The post gives no prices, so set your own.",
    ],
    [
      "Rewriting",
      "A truth may be reworded, or change hands. It keeps its motes, and its upgrades unless the GM says otherwise.",
    ],
    [
      "Self-owned truths",
      "A person, thing or place may be a truth of its own. It is the GM’s, earns no motes, and may have hidden powers. A character can take a basic truth about it.",
    ],
  ];
}
