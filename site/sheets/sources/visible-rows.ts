import type { Given } from "../../../rules/core/inputs.ts";
import { plural } from "../../../rules/core/words.ts";
import type { Tables } from "../../../rules/files/contents.ts";
import { countUnmarked, withSecrecy } from "../../files/secrecy.ts";
import type { SheetName } from "../options.ts";
import type { Rows } from "./rows.ts";
import type { Source } from "./source.ts";

const PRINTED = ["tomes", "books", "truths", "characters", "notes"] as const;

export interface VisibleRows {
  readonly rows: Rows;
  /** How many were left off. */
  readonly withheld: number;
  /** How many depend on the option `showUnmarked`. */
  readonly unmarked: number;
}

/** The rows that a source has from a file, if it has any. */
function rowsIn(source: Source): Rows | undefined {
  if (source.kind === "rows" || source.kind === "calendar") return source;
  if (source.kind !== "answer" || source.rule.id !== "calendar/import") return undefined;
  return source.rule.answer(source.input).result;
}

function isOpen({ secret, ownerSecret }: { secret?: boolean; ownerSecret?: boolean }): boolean {
  return !secret && !ownerSecret;
}

/** What a sheet's audience may see of a file. A campaign's secrets are kept by its own views. */
export function visibleRows(
  sheet: SheetName,
  source: Source,
  { audience, showUnmarked }: Given,
): VisibleRows | undefined {
  const given = rowsIn(source);
  if (!given) return undefined;
  if (audience === "gm") return { rows: given, withheld: 0, unmarked: 0 };
  // A tome's card is the prop that is handed over when it is found, and shows only its outside.
  const asked = sheet === "tome-cards" ? withSecrecy(given, false) : given;
  const settled = withSecrecy(asked, !showUnmarked);
  const open: Partial<Tables> = Object.fromEntries(
    PRINTED.map((list) => [list, settled[list]?.filter(isOpen)]),
  );
  const count = (tables: Partial<Tables>): number =>
    PRINTED.reduce((sum, list) => sum + (tables[list]?.length ?? 0), 0);
  return {
    rows: { ...given, ...open },
    withheld: count(given) - count(open),
    unmarked: countUnmarked(asked),
  };
}

/** One sentence for the person, or nothing if every row was printed. */
export function describeWithheld(visible: VisibleRows | undefined): string | undefined {
  if (!visible?.withheld) return undefined;
  return `Left out: ${plural(visible.withheld, "secret row")}.`;
}
