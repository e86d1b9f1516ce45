import { calendarOf } from "../../rules/calendar/calendar.ts";
import { readInputs } from "../../rules/core/inputs.ts";
import { capitalised } from "../../rules/core/words.ts";
import { layOutCalendar } from "../../site/sheets/calendar/sheet.ts";
import { layOutDeck } from "../../site/sheets/cards/deck.ts";
import type { LayoutJob } from "../../site/sheets/font-coverage.ts";
import { fromDisk } from "../../site/sheets/node.ts";
import { optionFields } from "../../site/sheets/options.ts";
import { printPdf } from "../../site/sheets/pdf/print.ts";
import { keeperTomeCard, playerTomeCard } from "../../site/systems/tomes/sheets/cards.ts";
import { between, many, oneOf } from "../fresh.ts";
import { against, cpuOf, interleave, type Suite } from "../measure.ts";
import { loadJsPdf } from "../peers/jspdf.ts";

const options = readInputs(optionFields, {});

/** From so many possible ones that the cache of shaped words never has it. */
function word(): string {
  return many(between(4, 8), () => String.fromCharCode(between(97, 122))).join("");
}

function words(least: number, most: number): string {
  return capitalised(many(between(least, most), word).join(" "));
}

export function cards(count: number, cardOf = keeperTomeCard): LayoutJob {
  const tomes = many(count, () => ({
    title: words(2, 4),
    language: words(1, 1),
    look: cardOf === playerTomeCard ? `${words(20, 30)}.` : undefined,
    note: `${words(20, 30)}.`,
    attributes: {
      length: oneOf(1, 2, 4, 8, 16),
      condition: oneOf(0, 20, 50),
      legibility: oneOf(-20, 0, 20),
      madness: between(0, 12),
      difficulty: between(0, 15),
      complexity: between(0, 12),
    },
    mythos: between(1, 12),
    sanity: oneOf("1d4/2d6", "1d6", "2d4"),
    spells: [words(2, 3)],
  }));
  const deck = { title: "Tome cards", system: "tomes", blank: cardOf({}) } as const;
  return () => layOutDeck({ ...deck, cards: tomes.map(cardOf) }, options);
}

function tenMonths(): LayoutJob {
  const calendar = calendarOf("sajavedra");
  const notes = many(100, () => ({ day: calendar.start + between(0, 349), title: words(3, 7) }));
  return () => layOutCalendar({ calendar, notes }, options);
}

/** A sampler in which every call has text of its own, made before the clock starts. */
function onFresh(make: () => () => unknown, calls: number): () => Promise<number> {
  return () => {
    const work = many(calls, make);
    return cpuOf((call) => work[call]?.(), calls)();
  };
}

function ours(job: LayoutJob): () => Promise<{ bytes: Uint8Array }> {
  return () => printPdf(job, fromDisk);
}

const suite: Suite = async (report) => {
  const { bytes } = await ours(cards(9))();
  const detail = `${Math.round(bytes.length / 1000)} kB / 100 kB`;
  report({ name: "a page of cards, against 100 kB", ratio: bytes.length / 1e5, atMost: 1, detail });

  const jsPdfOf = await loadJsPdf();
  const jobs = {
    "nine Keeper's cards": () => cards(9),
    "nine players' cards": () => cards(9, playerTomeCard),
    "ten months with 100 notes": tenMonths,
  };
  const contests = Object.entries(jobs).map(([name, make]) => ({
    name,
    candlemark: onFresh(() => ours(make()), 40),
    jsPdf: onFresh(() => jsPdfOf([...make()().pages]), 40),
  }));
  // Compiling goes on in other threads for longer than the one round that is thrown away.
  for (const { name: _, ...samplers } of contests) await interleave(samplers, 1);
  for (const { name, ...samplers } of contests) {
    const { candlemark, jsPdf } = await interleave(samplers);
    report({ name: `${name}: jsPDF against ours`, ...against(jsPdf, candlemark), atLeast: 2 });
  }

  const { few, lots } = await interleave({
    few: onFresh(() => ours(cards(90)), 10),
    lots: onFresh(() => ours(cards(900)), 1),
  });
  report({ name: "900 cards against 90", ...against(lots, few), atMost: 11 });
};

export default suite;
