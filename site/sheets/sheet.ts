import type { Ask, Stored, View } from "../../rules/campaign/engine.ts";
import type { Fields } from "../../rules/core/field.ts";
import type { Given } from "../../rules/core/inputs.ts";
import type { AnyRule } from "../../rules/core/rule.ts";
import type { SystemId } from "../../rules/core/systems.ts";
import type { FileTableName, Wanted } from "../../rules/files/contents.ts";
import type { JournalItem } from "../../rules/sharing/protocol.ts";
import type { LayoutJob } from "./font-coverage.ts";
import type { Options } from "./options.ts";
import type { Section } from "./reference/section.ts";
import type { Worked } from "./reference/worked.ts";
import type { FileSource, SheetSource } from "./sources/source.ts";

/** A calculator's answer. No calculator asks for a `title`. */
export interface SheetAnswer extends Worked {
  readonly result: object;
  readonly title?: string;
}

/** An answer that is known to be of one rule. */
export type SheetAnswerOf<R extends AnyRule> = SheetAnswer & {
  readonly input: Parameters<R["answer"]>[0];
  readonly result: ReturnType<R["answer"]>["result"];
};

/** What a sheet is laid out from: a view, an answer, or neither for a blank one. */
export interface SheetData {
  /** It is the audience's own, so the players' holds no secret for a layout to let slip. */
  readonly view?: View;
  /** It answers as the audience's own link, too. */
  readonly ask?: Ask;
  /** Fetches its whole journal, oldest first. */
  journal?(): Promise<readonly JournalItem[]>;
  /** The view is of a campaign that was made just to hold this. */
  readonly file?: Pick<FileSource, "today" | "year">;
  /** The ids of the things to print, if not all of them. */
  readonly only?: readonly string[];
  readonly answer?: SheetAnswer;
}

export function chosen<T extends Stored>({ only }: SheetData, rows: readonly T[]): readonly T[] {
  return only ? rows.filter(({ id }) => only.includes(id)) : rows;
}

/** A PDF that is made with the site. Its name and title are its sheet's unless it has its own. */
export interface ReadyMadeSheet {
  /** Its address is /print/<name>.pdf, and /print/<name>-letter.pdf on Letter. */
  readonly name?: string;
  readonly title?: string;
  readonly options?: Given;
  /** A page of this table's example comes before the blank one. */
  readonly example?: FileTableName;
  readonly source?: FileSource;
}

export interface Sheet {
  readonly title: string;
  readonly about: string;
  /** The kinds of file that it is made from, beside a campaign. */
  readonly reads: readonly Wanted[];
  /** It is made from a campaign, and from no other file. */
  readonly needsCampaign?: true;
  /** Without a file, it prints a ready calendar that is chosen by name. */
  readonly takesPreset?: boolean;
  /** It is made from plain text instead: what to call that, a hint, an example, and its reader. */
  readonly text?: {
    label: string;
    hint: string;
    text: string;
    read(text: string): Promise<SheetSource>;
  };
  readonly fields: Fields;
  /** It shows only the outside of a thing, so players get it for rows that are not marked. */
  readonly showsUnmarked?: true;
  /** Labels the box that names a calculator's answer, if the sheet has room for a name. */
  readonly titleLabel?: string;
  readonly readyMade: readonly ReadyMadeSheet[];
  load(): Promise<{ default(data: SheetData, options: Options): LayoutJob | Promise<LayoutJob> }>;
}

/** All that one game prints. Its layouts are loaded only when they are asked for. */
export interface SystemSheets {
  readonly id: SystemId;
  readonly sheets?: Readonly<Record<string, Sheet>>;
  /** For each table: the least that it needs, and an invented one, typed as anyone might. */
  readonly examples?: { readonly [N in FileTableName]?: { hint: string; text: string } };
  /** Its page in brief. Every table is computed from the rules, so that it cannot drift. */
  reference?(): Promise<{ default(): Section[] }>;
}
