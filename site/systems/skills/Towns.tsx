import type { JSX } from "preact";
import { plural } from "../../../rules/core/words.ts";
import type { TownView } from "../../../rules/skills/campaign/index.ts";
import { STRIKES } from "../../../rules/skills/haste.ts";
import {
  CommandButton,
  Empty,
  FormButton,
  Reveal,
  Secret,
  Section,
  useCampaign,
} from "../../campaign/kit/index.ts";
import { addTownForm, editTownForm } from "./forms.tsx";

function Town({ town }: { town: TownView }): JSX.Element {
  const { id, name, population, strikes, target, secret } = town;
  return (
    <li>
      <div>
        <h3>
          <Secret when={!!secret}>{name}</Secret>
        </h3>
        <p>
          {plural(population, "person", "people")}.{" "}
          <span class={strikes >= STRIKES ? "error" : undefined}>
            {strikes === 0 ? "No strikes" : plural(strikes, "strike")}
            {strikes >= STRIKES && ": trouble"}.
          </span>{" "}
          {target !== undefined && <Secret>Vendor target {target}</Secret>}
        </p>
      </div>
      <div class="row">
        <Reveal type="town.edit" of={town} name={name} />
        {strikes > 0 && (
          <CommandButton class="quiet" command={{ type: "town.edit", id, strikes: 0 }}>
            Clear strikes
          </CommandButton>
        )}
        <FormButton class="quiet" label={`Edit ${name}`} form={editTownForm(town)}>
          Edit
        </FormButton>
      </div>
    </li>
  );
}

export function Towns(): JSX.Element {
  const { view, isGm } = useCampaign();
  return (
    <Section title="Towns" actions={<FormButton form={addTownForm} />}>
      {view.towns.length === 0 && (
        <Empty>
          {isGm
            ? "Add a town, and adventurers can search it for goods, hirelings or news."
            : "There is no town to search yet."}
        </Empty>
      )}
      <ul class="ruled">
        {view.towns.map((town) => (
          <Town key={town.id} town={town} />
        ))}
      </ul>
    </Section>
  );
}
