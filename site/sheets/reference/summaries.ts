import type { SystemId } from "../../../rules/core/systems.ts";
import { calendarSummary } from "./calendar.ts";
import { charactersSummary } from "./characters.ts";
import { otherworldsSummary } from "./otherworlds.ts";
import type { Section } from "./section.ts";
import { skillsSummary } from "./skills.ts";
import { studySummary } from "./study.ts";
import { tomesSummary } from "./tomes.ts";
import { truthsSummary } from "./truths.ts";

/** Each system in brief. Every table is computed from the rules, so that it cannot drift. */
export const summaries: Partial<Record<SystemId, () => Section[]>> = {
  tomes: tomesSummary,
  study: studySummary,
  calendar: calendarSummary,
  skills: skillsSummary,
  characters: charactersSummary,
  otherworlds: otherworldsSummary,
  truths: truthsSummary,
};
