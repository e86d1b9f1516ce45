import type { Fields, Input } from "../core/field.ts";
import type { Given } from "../core/inputs.ts";
import { Refusal } from "../core/refusal.ts";
import { systems } from "../core/systems.ts";
import type { Draft } from "./draft.ts";
import type { Character } from "./entities.ts";
import type { CampaignSystem } from "./inputs/settings.ts";
import { againstRules, forbidden } from "./refusals.ts";
import { isApart } from "./sight.ts";
import { the } from "./tables.ts";

/** A command, declared once. Its checks, its OpenAPI entry and its form follow from this. */
export interface CommandDefinition<F extends Fields = Fields> {
  /** What it does, in one sentence. */
  readonly about: string;
  /** The least role that may send it. */
  readonly role: "gm" | "player";
  /** The inputs that a player may not give. */
  readonly gmOnly?: readonly string[];
  /** It is refused in a campaign that does not use this. */
  readonly system?: CampaignSystem;
  readonly fields: F;
  /** Writes the change to the draft. Returns the id of what it made, if anything. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most commands make nothing
  decide(input: Input<F>, draft: Draft, given: Given): string | void;
}

export function defineCommand<F extends Fields>(
  command: CommandDefinition<F>,
): CommandDefinition<F> {
  return command;
}

export function checkOwn(draft: Draft, { id, name }: Character, field: string): void {
  if (!draft.gm && !draft.sight.own.has(id))
    forbidden(field, `This link does not act for ${name}.`);
}

/** Refuses a character that the sender does not act for, or cannot see as they now are. */
export function checkAtHand(draft: Draft, character: Character, field: string): void {
  checkOwn(draft, character, field);
  if (!isApart(draft.sight, character.id)) return;
  const reason = `${character.name} did not travel with this link's other characters, who do not yet know the date.`;
  throw new Refusal("forbidden", field, reason, "Ask the GM for a personal link.");
}

export function actingFor(draft: Draft, typed: string, field = "character"): Character {
  const character = draft.find("characters", typed, field);
  checkAtHand(draft, character, field);
  return character;
}

/** A character's sheet for one game. */
export function sheetOf<S extends "investigator" | "magus" | "adventurer">(
  character: Character,
  sheet: S,
): NonNullable<Character[S]> {
  const reason = `${character.name} has no ${sheet}'s sheet.`;
  return character[sheet] ?? againstRules("character", reason, "Edit the character to add one.");
}

export function checkSystem(draft: Draft, { system }: CommandDefinition): void {
  if (!system || the(draft, "settings").systems.includes(system)) return;
  const reason = `This campaign does not use ${systems[system].title}.`;
  againstRules("type", reason, "The GM can turn it on in the campaign's settings.");
}
