import type { JSX } from "preact";
import rules, { type RumourView } from "../../../rules/calendar/campaign/index.ts";
import { formatSign } from "../../../rules/calendar/day.ts";
import {
  CommandButton,
  Empty,
  ExportButton,
  editForm,
  FormButton,
  ImportButton,
  More,
  RowButtons,
  Secret,
  Section,
  type SystemParts,
  tableForm,
  useCampaign,
} from "../../campaign/kit/index.ts";

function Portents(): JSX.Element | null {
  const { view } = useCampaign();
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
        <FormButton
          form={{ type: "portent.declare", title: "Declare a portent", submit: "Declare it" }}
        />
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
      <RowButtons
        name={text}
        form={editForm("rumour.edit", id, "Edit the rumour", { remove: "rumour.remove" })}
      />
    </li>
  );
}

function Rumours(): JSX.Element | null {
  const { view, isGm } = useCampaign();
  if (!isGm && view.rumours.length === 0) return null;
  const size = view.tables?.rumours?.length ?? 0;
  const table = tableForm("rumours", "The rumour table");
  return (
    <Section
      title="Rumours"
      actions={
        size > 0 ? (
          <CommandButton command={{ type: "rumour.draw" }}>Draw a rumour</CommandButton>
        ) : (
          <FormButton form={table}>Write a rumour table</FormButton>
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
          <FormButton
            form={{ type: "rumour.add", title: "Add a rumour", submit: "Add the rumour" }}
          />
          {size > 0 && (
            <>
              <FormButton
                form={{
                  type: "rumour.draw",
                  title: "Draw several",
                  submit: "Draw",
                  show: ["count", "secret"],
                }}
              />
              <FormButton form={table}>Edit the table</FormButton>
              <ExportButton table="rumours" />
            </>
          )}
          <ImportButton wanted={["rumours"]}>Rumours from a file</ImportButton>
        </More>
      )}
    </Section>
  );
}

function RumoursAndPortents(): JSX.Element {
  return (
    <div class="columns">
      <Rumours />
      <Portents />
    </div>
  );
}

export default { rules: [rules], sections: { calendar: RumoursAndPortents } } satisfies SystemParts;
