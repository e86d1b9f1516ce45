import type { App } from "../env.ts";

export function addCampaignRoutes(_app: App): void {}
