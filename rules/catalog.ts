import { calendarRules } from "./calendar/catalog.ts";
import type { AnyRule } from "./core/rule.ts";
import odds from "./dice/odds.ts";
import { filesRules } from "./files/catalog.ts";
import design from "./tomes/design.ts";
import party from "./tomes/party.ts";
import readingTime from "./tomes/reading-time.ts";
import sessions from "./tomes/sessions.ts";
import spell from "./tomes/spell.ts";

/** Every rule, in the order that pages list them. Browser code loads one rule, never this. */
export const catalog: readonly AnyRule[] = [
  readingTime,
  party,
  design,
  sessions,
  spell,
  ...calendarRules,
  ...filesRules,
  odds,
];
