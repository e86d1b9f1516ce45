import type { JSX } from "preact";
import type { NamedTableView } from "../../../rules/campaign/engine.ts";
import rule, { figureOf, oddsFor } from "../../../rules/dice/table.ts";
import { readTables } from "../../../rules/dice/table-reader.ts";
import { DataTable } from "../../components/DataTable.tsx";
import { PrintButton } from "../../print/PrintButton.tsx";
import { editForm, FormButton, RowButtons, useCampaign } from "../kit/index.ts";

export function TableRows({ id, name, table, author, secret }: NamedTableView): JSX.Element {
  const { view, isGm } = useCampaign();
  // The form's box is sent as it is shown, and starts ticked wherever a roll might reach a secret.
  const mayBeSecret =
    !!secret || (table.includes("[") && view.namedTables.some((each) => each.secret));
  const figures = readTables(table).map((each, at) =>
    figureOf(oddsFor(at === 0 ? { ...each, name } : each)),
  );
  return (
    <>
      {figures.map((figure, at) => (
        <figure key={figure.title} class="table">
          {at > 0 && <figcaption>{figure.title}</figcaption>}
          <DataTable {...figure} />
        </figure>
      ))}
      {author && <p class="faint">By {author}</p>}
      <div class="row">
        <RowButtons
          name={name}
          form={editForm("table.edit", id, "Edit the table", { remove: "table.remove" })}
        />
        <FormButton
          class="quiet"
          form={{
            type: "table.roll",
            title: `Roll on ${name}`,
            submit: "Roll",
            given: { table: id },
            initial: isGm ? { secret: mayBeSecret } : {},
          }}
        >
          Roll with options…
        </FormButton>
        <PrintButton
          sheet="table-cards"
          label="Print it as a card"
          shown={secret ? { audience: "gm" } : {}}
          source={{ kind: "answer", rule, input: { table, author }, title: name }}
        />
      </div>
    </>
  );
}
