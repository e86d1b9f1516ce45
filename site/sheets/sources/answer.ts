import type { CalendarChoice } from "../../../rules/calendar/calendar.ts";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import type { MonthOfYear } from "../../../rules/calendar/grid.ts";
import type { AnyRule } from "../../../rules/core/rule.ts";
import { listed, plural } from "../../../rules/core/words.ts";
import { parseBook } from "../../../rules/study/book.ts";
import type plan from "../../../rules/study/plan.ts";
import { formatScore, type Kind } from "../../../rules/study/score.ts";
import { lengthOf } from "../../../rules/tomes/attributes.ts";
import type design from "../../../rules/tomes/design.ts";
import type party from "../../../rules/tomes/party.ts";
import type readingTime from "../../../rules/tomes/reading-time.ts";
import type sessions from "../../../rules/tomes/sessions.ts";
import { THIS_READER } from "../cards/tome.ts";
import type { Audience } from "../options.ts";
import { partyOf } from "../party-grid.ts";
import type { Worked } from "../reference/worked.ts";
import { plainSeasons } from "../season-ledger.ts";
import type { Made, SheetData } from "./sheet-data.ts";

type Answered<R extends AnyRule> = [
  input: Parameters<R["answer"]>[0],
  result: ReturnType<R["answer"]>["result"],
];

function thisReader(hours: number): { reader: string; hours: number }[] {
  return [{ reader: THIS_READER, hours }];
}

/** What the Keeper's cards can say of the tomes on a calculator. */
function tomesIn(id: string, answered: [unknown, unknown]): Made<"tomes"> {
  if (id === "tomes/design") {
    const [, { options }] = answered as Answered<typeof design>;
    return options.map((each) => ({ attributes: each, times: thisReader(each.personalHours) }));
  }
  if (id === "tomes/sessions") {
    const [{ mythos, sanity, hours }] = answered as Answered<typeof sessions>;
    return [{ mythos, sanity, times: thisReader(hours) }];
  }
  const [input, { personalHours }] = answered as Answered<typeof readingTime>;
  return [{ attributes: { ...input, length: lengthOf(input) }, times: thisReader(personalHours) }];
}

/** A calculator's answer, for the sheet that fits it. No calculator asks for a `title`. */
export function answerData(
  worked: Worked,
  title: string | undefined,
  audience: Audience,
): SheetData {
  const { rule, input } = worked;
  const { result } = rule.answer(input);
  return {
    worked,
    tomes: () =>
      tomesIn(rule.id, [input, result]).map((tome) =>
        audience === "gm" ? { ...tome, title } : { title },
      ),
    party(): Made<"party"> {
      const { readers, tomes } = input as Answered<typeof party>[0];
      const names = result as Answered<typeof party>[1];
      const named = readers.map((reader, at) => ({ ...reader, name: names.readers[at] as string }));
      const measured = tomes.map((tome, at) => ({
        ...tome,
        title: names.tomes[at],
        attributes: audience === "gm" ? { ...tome, length: lengthOf(tome) } : undefined,
        mythos: audience === "gm" ? tome.mythos : undefined,
      }));
      return partyOf(named, measured);
    },
    books(): Made<"books"> {
      const {
        book,
        books = [book],
        kind,
      } = input as { book: string; books?: string[]; kind?: Kind };
      return books.map((levels) => ({ title, kind, levels: parseBook(levels) }));
    },
    truths: () => [{ text: title, motes: result.motes, grant: result.grant }],
    ledger(): Made<"ledger"> {
      const [{ kind }, { steps }] = [input, result] as Answered<typeof plan>;
      const cells = steps.map(({ books, gain, levels }) => ({
        text: `Study ${listed(books)}`,
        remark: `${plural(gain, "level")}, reaching ${formatScore(kind, levels)}`,
      }));
      return {
        magi: [{ text: title ?? "The plan" }, { text: "What happened" }],
        seasons: plainSeasons(steps.length),
        cell: (season, column) => (column === 0 ? cells[season] : undefined),
      };
    },
    calendar(): Made<"calendar"> {
      const { year, month } = result as MonthOfYear;
      return { calendar: calendarOf(input.calendar as CalendarChoice), year, month };
    },
  };
}
