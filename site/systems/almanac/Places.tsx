import type { JSX } from "preact";
import type { PlaceView } from "../../../rules/almanac/campaign/places.ts";
import { climateNames } from "../../../rules/almanac/climate.ts";
import { formatCoordinates } from "../../../rules/almanac/place.ts";
import type { CharacterView } from "../../../rules/campaign/engine.ts";
import { useWeatherUnits } from "../../calendar/UnitsSwitch.tsx";
import { MentionedIn } from "../../campaign/calendar/MentionedIn.tsx";
import {
  CampaignPrint,
  CommandButton,
  Empty,
  FormButton,
  RowButtons,
  Secret,
  Section,
  useCampaign,
} from "../../campaign/kit/index.ts";
import { editPlaceForm, placeForm } from "./forms.tsx";

function Place(place: PlaceView): JSX.Element {
  const { id, name, secret, climate } = place;
  const { view } = useCampaign();
  const isHere = view.place === id;
  const isElsewhere = ({ secret, place, voyage }: CharacterView): boolean =>
    !secret && (place !== id || !!voyage);
  return (
    <li data-row={id}>
      <p>
        <Secret when={!!secret}>{name}</Secret>{" "}
        <small>
          {formatCoordinates(place)}
          {typeof climate === "string" && ` · ${climateNames[climate]}`}
          {isHere && " · the party is here"}
        </small>
      </p>
      <div class="row">
        {(!isHere || view.characters.some(isElsewhere)) && (
          <CommandButton
            class="quiet"
            label={`Go here: ${name}`}
            command={{ type: "place.visit", id }}
          >
            Go here
          </CommandButton>
        )}
        <RowButtons name={name} form={editPlaceForm(id)} />
      </div>
      <MentionedIn id={id} />
    </li>
  );
}

export function Places(): JSX.Element | null {
  const { view, isGm } = useCampaign();
  const units = useWeatherUnits();
  if (!isGm && view.places.length === 0) return null;
  const { year, month } = view.today;
  return (
    <Section title="Places" actions={<FormButton form={placeForm} />}>
      {view.places.length === 0 && (
        <Empty>Add a city or a place of your own, for its sunrise, eclipses and weather.</Empty>
      )}
      <ul class="ruled">
        {view.places.map((place) => (
          <Place key={place.id} {...place} />
        ))}
      </ul>
      {view.place && (
        <CampaignPrint
          sheet="almanac"
          label="Print the almanac"
          shown={{ year, month, months: 1, units }}
        />
      )}
    </Section>
  );
}
