import type { JSX } from "preact";
import type { RumourView } from "../../../rules/calendar/campaign/index.ts";
import { formatSign } from "../../../rules/calendar/day.ts";
import { plural } from "../../../rules/core/words.ts";
import {
  Act,
  Ask,
  Bring,
  Empty,
  More,
  Reveal,
  rowOf,
  Secret,
  Section,
  Take,
  useSeat,
} from "../kit/index.ts";
import { tableForm } from "./table-form.ts";

export function Portents(): JSX.Element | null {
  const { view } = useSeat();
  const { sign, yearOfSign, nextSign, overdue, year } = view.today;
  if (!sign || !yearOfSign) return null;
  const portents = view.calendar.signs?.portents ?? [];
  const seen = portents.some((portent) => portent.year === year);
  return (
    <Section title="Portents">
      <p>
        It is {formatSign({ sign, yearOfSign })}.{" "}
        {seen
          ? `A portent has been seen: the ${nextSign} comes with the new year.`
          : overdue && `The ${sign} has overstayed, and only a portent brings in the ${nextSign}.`}
      </p>
      {portents.map(({ year: seenIn, mood }) => (
        <p key={seenIn} class="faint">
          A portent in {seenIn}
          {mood && `: ${mood}`}
        </p>
      ))}
      {!seen && (
        <Ask form={{ type: "portent.declare", title: "Declare a portent", submit: "Declare it" }} />
      )}
    </Section>
  );
}

function Rumour({ id, text, secret }: RumourView): JSX.Element {
  return (
    <li>
      <p>
        <Secret when={!!secret}>{text}</Secret>
      </p>
      <div>
        <Reveal type="rumour.edit" of={{ id, secret }} name={text} />
        <Ask
          class="quiet"
          label={`Edit ${text}`}
          form={{
            type: "rumour.edit",
            title: "Edit the rumour",
            given: { id },
            current: (view) => rowOf(view, "rumours", id),
            remove: { type: "rumour.remove", id },
          }}
        >
          Edit
        </Ask>
      </div>
    </li>
  );
}

export function Rumours(): JSX.Element | null {
  const { view, isGm } = useSeat();
  if (!isGm && view.rumours.length === 0) return null;
  const size = view.tables?.rumours?.length ?? 0;
  const table = tableForm("rumours", "The rumour table");
  return (
    <Section
      title="Rumours"
      actions={
        size > 0 ? (
          <Act command={{ type: "rumour.draw" }}>Draw a rumour</Act>
        ) : (
          <Ask form={table}>Write a rumour table</Ask>
        )
      }
    >
      {view.rumours.length === 0 && (
        <Empty>None has been heard yet. What you draw stays secret until you reveal it.</Empty>
      )}
      <ul class="ruled">
        {view.rumours.map((rumour) => (
          <Rumour key={rumour.id} {...rumour} />
        ))}
      </ul>
      {isGm && (
        <More label="More about rumours">
          <Ask form={{ type: "rumour.add", title: "Add a rumour", submit: "Add the rumour" }} />
          {size > 0 && (
            <>
              <Ask
                form={{
                  type: "rumour.draw",
                  title: "Draw several",
                  submit: "Draw",
                  show: ["count", "secret"],
                }}
              />
              <Ask form={table}>Edit the table ({plural(size, "entry", "entries")})</Ask>
              <Take table="rumours" />
            </>
          )}
          <Bring wanted={["rumours"]}>Rumours from a file</Bring>
        </More>
      )}
    </Section>
  );
}
