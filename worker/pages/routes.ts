import type { App } from "../env.ts";

export function addPageRoutes(_app: App): void {}
