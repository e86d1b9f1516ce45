import type { CommandDefinition } from "../command.ts";
import { undoFields } from "../undo.ts";
import { characterCommands } from "./characters.ts";
import { clockCommands } from "./clock.ts";
import { journeyCommands } from "./journeys.ts";
import { libraryCommands } from "./library.ts";
import { noteCommands } from "./notes.ts";
import { readingCommands } from "./readings.ts";
import { rowCommands } from "./rows.ts";
import { tomeCommands } from "./tomes.ts";
import { townCommands } from "./towns.ts";
import { truthCommands } from "./truths.ts";
import { worldCommands } from "./world.ts";

/** The commands that write to a draft, which is all of them but `undo`. */
export const deciders = {
  ...noteCommands,
  ...clockCommands,
  ...worldCommands,
  ...characterCommands,
  ...tomeCommands,
  ...readingCommands,
  ...libraryCommands,
  ...townCommands,
  ...journeyCommands,
  ...truthCommands,
  ...rowCommands,
};

const declared = {
  ...deciders,
  undo: {
    about: "Takes back one change with everything that it set off. It is sent on its own.",
    role: "player" as const,
    fields: undoFields,
  },
};

export type CommandType = keyof typeof declared;

/** A command as it is sent. Each input may be its value, or text as a person would type it. */
export type Command = {
  [T in CommandType]: { readonly type: T } & {
    readonly [K in keyof (typeof declared)[T]["fields"]]?: unknown;
  };
}[CommandType];

export interface CommandInfo extends Omit<CommandDefinition, "decide"> {
  readonly type: CommandType;
}

/** Every command, for forms and for the API's description. */
export const commands = Object.fromEntries(
  Object.entries(declared).map(([type, command]) => [type, { ...command, type }]),
) as unknown as Readonly<Record<CommandType, CommandInfo>>;
