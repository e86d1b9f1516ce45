import type { JSX } from "preact";
import { formatDay } from "../../../rules/calendar/day.ts";
import { formatTimes } from "../../../rules/campaign/engine.ts";
import { groupBy } from "../../../rules/core/group-by.ts";
import { plural } from "../../../rules/core/words.ts";
import type { Digest as Missed } from "../../../rules/otherworlds/campaign/digest.ts";
import { useCampaign } from "../../campaign/kit/index.ts";

type Item = readonly [when: string, what: string];

function Items({ title, items }: { title: string; items: readonly Item[] }): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <>
      <h4>{title}</h4>
      <ul class="lines">
        {items.map(([when, what], at) => (
          <li key={at}>
            <span class="when">{when}</span> {what}
          </li>
        ))}
      </ul>
    </>
  );
}

/** What the travellers missed, for the GM to tell as they find it out. */
export function Digest({ missed, more, repeats, happenings }: Missed): JSX.Element {
  const { calendar } = useCampaign();
  const noted: Item[] = [
    ...missed.map(({ day, title }): Item => [formatDay(calendar, day), title]),
    ...repeats.map((each): Item => [formatTimes(each), each.title]),
  ];
  if (more > 0) noted.push(["and", plural(more, "more note")]);
  return (
    <div class="secret digest">
      {noted.length + happenings.length === 0 && <p>They missed nothing of note.</p>}
      <Items title="On the calendar" items={noted} />
      {[...groupBy(happenings, ({ traveller }) => traveller)].map(([traveller, theirs]) => (
        <Items
          key={traveller ?? ""}
          title={traveller ? `For ${traveller}` : "In the world"}
          items={theirs.map(({ period, event }) => [period, event])}
        />
      ))}
    </div>
  );
}
