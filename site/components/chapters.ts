import { catalog } from "../../rules/catalog.ts";
import type { AnyRule } from "../../rules/core/rule.ts";
import { type SystemId, type SystemInfo, systemOf, systems } from "../../rules/core/systems.ts";

export interface Chapter extends SystemInfo {
  readonly id: SystemId;
  readonly rules: readonly AnyRule[];
}

export function chapterOf(id: SystemId): Chapter {
  return { ...systems[id], id, rules: catalog.filter((rule) => systemOf(rule.id) === id) };
}

/** The systems that have rules, and so a page. For build time only: it holds the whole catalog. */
export const chapters: readonly Chapter[] = (Object.keys(systems) as SystemId[])
  .map(chapterOf)
  .filter(({ rules }) => rules.length > 0);

/** The static paths of a page that every rule has. */
export function rulePaths(): { params: Record<string, string>; props: { rule: AnyRule } }[] {
  return catalog.map((rule) => {
    const [system = "", name = ""] = rule.id.split("/");
    return { params: { system, rule: name }, props: { rule } };
  });
}
