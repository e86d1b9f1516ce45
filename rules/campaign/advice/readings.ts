import type { Attributes } from "../../tomes/attributes.ts";
import { skillIn } from "../../tomes/languages.ts";
import { readingTimes } from "../../tomes/reading-time.ts";
import { languageChance, sessionsIn } from "../../tomes/sessions.ts";
import type { Investigator } from "../entities.ts";
import type { CharacterView, CopyView, ReadingView, TomeView, View } from "../view.ts";

/** One investigator on one tome, with the copy that suits them best. */
export interface ReadingCell {
  readonly character: CharacterView;
  readonly reading?: ReadingView;
  readonly copy?: CopyView;
  /** To pass a session: 1 with no roll, and 0 if they cannot read its language. */
  readonly chance: number;
  /** GM. For the whole tome; `meanHours` counts repeated sessions, and needs a chance. */
  readonly personalHours?: number;
  readonly sessionHours?: number;
  readonly meanHours?: number;
}

export interface ReadingGrid {
  readonly readers: readonly CharacterView[];
  readonly rows: readonly { readonly tome: TomeView; readonly cells: readonly ReadingCell[] }[];
}

/** Every investigator on every tome. It is drawn from a view, so it knows only what that does. */
export function readingGrid(view: View): ReadingGrid {
  const readers = view.characters.filter(({ investigator }) => investigator);
  const readings = new Map(view.readings.map((each) => [`${each.character} ${each.tome}`, each]));
  const editions = new Map(view.editions.map((each) => [each.id, each]));
  const copies = new Map(view.tomes.map(({ id }) => [id, [] as CopyView[]]));
  for (const copy of view.copies) copies.get(copy.tome)?.push(copy);

  const cellOf = (tome: TomeView, character: CharacterView): ReadingCell => {
    const reader = character.investigator as Investigator;
    const reading = readings.get(`${character.id} ${tome.id}`);
    const { madnessAid = 0, difficultyAid = 0, complexityAid = 0 } = reading ?? {};
    const all = copies.get(tome.id) ?? [];
    const found = all.filter(({ secret }) => !secret);
    const cells = (found.length > 0 ? found : all).map((copy): ReadingCell => {
      const chance = languageChance(skillIn(reader.languages, copy.language));
      const edition = editions.get(copy.edition ?? "");
      if (!edition) return { character, reading, copy, chance };
      const { length, legibility } = edition;
      const { personalHours } = readingTimes(
        { ...tome, length, legibility, condition: copy.condition } as Attributes,
        { ...reader, madnessAid, difficultyAid, complexityAid },
      );
      const sessionHours = personalHours / sessionsIn(tome.mythos ?? 0);
      const meanHours = chance > 0 ? personalHours / chance : undefined;
      return { character, reading, copy, chance, personalHours, sessionHours, meanHours };
    });
    const cost = ({ meanHours, chance }: ReadingCell): number => meanHours ?? 1 / chance;
    const [best] = cells.sort((a, b) => cost(a) - cost(b) || 0);
    return best ?? { character, reading, chance: 0 };
  };
  return {
    readers,
    rows: view.tomes.map((tome) => ({ tome, cells: readers.map((each) => cellOf(tome, each)) })),
  };
}
