import type { ComponentType } from "preact";
import type { LinkView } from "../client/index.ts";

/** What `site/campaign/<folder>/tab.ts` exports. The shell finds it there. */
export interface Tab {
  /** Its name in the address. */
  readonly id: string;
  readonly order: number;
  title(view: LinkView): string;
  shown(view: LinkView): boolean;
  load(): Promise<{ default: ComponentType }>;
}
