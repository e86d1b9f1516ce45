import { Refusal } from "../core/refusal.ts";

export function againstRules(field: string, reason: string, fix: string): never {
  throw new Refusal("against-rules", field, reason, fix);
}

export function forbidden(field: string, reason: string): never {
  throw new Refusal("forbidden", field, reason, "Ask the GM.");
}
