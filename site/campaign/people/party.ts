import type { CharacterView, View } from "../../../rules/campaign/index.ts";

export type Sheet = "investigator" | "magus" | "adventurer";

export function actsFor(view: View, character: CharacterView): boolean {
  return view.role === "gm" || !!character.mine;
}

/** Whether this link can give them things to do. */
export function directs(view: View, character: CharacterView): boolean {
  return actsFor(view, character) && !character.apart;
}

/** The characters who have a sheet, or all of them, with this link's own first. */
export function partyOf(view: View, sheet?: Sheet): CharacterView[] {
  return view.characters
    .filter((character) => !sheet || character[sheet])
    .sort((a, b) => Number(!!b.mine) - Number(!!a.mine));
}

/** The sheets that the campaign's systems call for. */
export function sheetsInUse({ systems }: View): Sheet[] {
  const used: Record<Sheet, boolean> = {
    investigator: systems.includes("tomes"),
    magus: systems.includes("study"),
    adventurer: systems.includes("skills") || systems.includes("characters"),
  };
  return (Object.keys(used) as Sheet[]).filter((sheet) => used[sheet]);
}
