import type { SystemId } from "../../../rules/core/systems.ts";
import { creditFor, shortCreditFor } from "../credit.ts";
import { cardSizeOf, type Options } from "../options.ts";
import type { Layout } from "../page.ts";
import { type Card, cardSetter, type Piece } from "./faces.ts";
import { capacityOf, gridFor, impose } from "./imposition.ts";
import { duplexTest } from "./test-page.ts";

export interface Deck {
  readonly title: string;
  readonly system: SystemId;
  readonly cards: readonly Card[];
  /** Printed in their place, a sheet full, if there are none. */
  readonly blank: Card;
}

export function layOutDeck({ title, system, cards, blank }: Deck, options: Options): Layout {
  const grid = gridFor(cardSizeOf(options.size), options);
  const credit = creditFor(system);
  if (options.testPage) {
    return {
      title: "Duplex test",
      credit,
      expectedPages: 2,
      pages: duplexTest(grid.page, options),
    };
  }
  // A folded back meets its front, so it cannot bleed on every side.
  const bleed = options.backs === "fold" ? 0 : grid.bleed;
  const backs = options.backs === "none" ? undefined : { bleed };
  const set = cardSetter(grid.card, shortCreditFor(system), backs);
  const sheets = Math.max(1, Math.ceil(cards.length / capacityOf(grid)));

  function* pieces(): Generator<Piece> {
    for (const card of cards) yield* set(card);
    if (cards.length === 0) yield* new Array(capacityOf(grid)).fill(set(blank)[0]);
  }

  const expectedPages = sheets * (options.backs === "duplex" ? 2 : 1);
  return { title, credit, expectedPages, pages: impose(pieces(), grid, options) };
}
