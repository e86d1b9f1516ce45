import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import type { CommandType } from "../../../rules/campaign/index.ts";
import type { Campaign, Commands, LinkView, Receipt, Snapshot } from "../client/index.ts";
import type { Form } from "./form.ts";

/** One place at the table: what its link sees, and what it can do. */
export interface Seat {
  readonly campaign: Campaign;
  readonly snapshot: Snapshot;
  readonly view: LinkView;
  readonly calendar: Calendar;
  readonly isGm: boolean;
  /** Whether the role may send such a command. The engine still has the last word. */
  may(type: CommandType): boolean;
  /** Sends commands and tells what came of them. A refusal is told too, and gives no receipt. */
  act(commands: Commands): Promise<Receipt | undefined>;
  /** Opens a form in the page's dialog. */
  ask(form: Form): void;
  /** Shows a passing message. */
  tell(news: string | Receipt | Error): void;
  hrefTo(tab: string): string;
  /** Shows the campaign as another link sees it. */
  viewAs(link: string): void;
}

export const SeatContext = createContext<Seat | undefined>(undefined);

export function useSeat(): Seat {
  return useContext(SeatContext) as Seat;
}
