export type {
  Change,
  ChangeRecord,
  Entry,
  EntryLine,
  History,
  Result,
  Role,
  Viewer,
} from "./change.ts";
export { entryFor, recordOf } from "./chronicle.ts";
export { type Command, type CommandInfo, type CommandType, commands } from "./commands/index.ts";
export { createCampaign, type Decision, decide, type Occasion } from "./decide.ts";
export { applyDelta, type Delta } from "./delta.ts";
export { type ExportedState, exportState, readRecord, readState } from "./exchange.ts";
export { campaignLimits } from "./inputs/common.ts";
export { creationFields } from "./inputs/settings.ts";
export { LocalCampaign } from "./local.ts";
export { evolve, fromSnapshot, type Snapshot, type State, snapshotOf } from "./state.ts";
export type { View } from "./view.ts";
export { deltaOf, viewOf } from "./views/whole.ts";
