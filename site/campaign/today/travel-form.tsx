import type { JSX } from "preact";
import { citiesIn, citiesNote } from "../../../rules/almanac/cities.ts";
import {
  type CharacterView,
  foldName,
  sameName,
  travelCommands,
  type View,
} from "../../../rules/campaign/engine.ts";
import type { Field } from "../../../rules/core/field.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import type { ControlProps } from "../../components/control.ts";
import { itemsOf } from "../../components/ListControls.tsx";
import { type Form, rowOf, useCampaign } from "../kit/index.ts";

const { fields } = travelCommands["party.travel"];

const LENGTHS = ["4 hours", "1 day", "2 days", "3 days", "1 week", "2 weeks", "1 month"];
const HOURS = ["0", "1", "2", "4"];

interface Suggesting extends Field<unknown> {
  readonly suggestions: readonly string[];
  /** They are the many destinations, so typing narrows them. */
  readonly narrows: boolean;
}

/** A box, with buttons that fill it at one tap. */
function Suggested({ field, marks, value, siblings = {}, onChange }: ControlProps): JSX.Element {
  const { view } = useCampaign();
  const { label, suggestions, narrows } = field as Suggesting;
  const typed = `${value ?? ""}`;
  const isChosen = (each: string): boolean => sameName(each, typed);
  const shown =
    narrows && !suggestions.some(isChosen)
      ? suggestions.filter((each) => foldName(each).includes(foldName(typed)))
      : suggestions;
  return (
    <>
      <input
        {...marks}
        type="text"
        autocomplete="off"
        value={typed}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <div class="suggestions">
        {shown.map((each) => (
          <button
            key={each}
            type="button"
            aria-label={narrows ? undefined : `${label}: ${each}`}
            aria-pressed={isChosen(each)}
            onClick={() => onChange(each)}
          >
            {each}
          </button>
        ))}
      </div>
      {narrows && <small role="status">{outlookFor(view, siblings)}</small>}
    </>
  );
}

function suggesting(field: Field<unknown>, suggestions: string[], narrows = false): Suggesting {
  const control = { kind: "custom", name: "suggested" } as const;
  return { ...field, onClock: undefined, control, suggestions, narrows };
}

const hasAlmanac = (view: View): boolean => view.systems.includes("almanac");

/** The campaign's own places first, then the cities. */
function destinations(view: View): string[] {
  const been = view.characters.flatMap(({ placeName }) => placeName ?? []);
  const known = hasAlmanac(view) ? [...view.places, ...citiesIn(view.today.year)] : [];
  const names = [...been, ...known.map(({ name }) => name)];
  return names.filter((name, at) => names.findIndex((each) => sameName(each, name)) === at);
}

/** What the typed destination will mean for the sky, and what players will read. */
function outlookFor(view: View, { to = "", reveal }: Given): string | false {
  if (!hasAlmanac(view) || to === "") return false;
  const isIt = ({ name }: { name: string }): boolean =>
    [name, ...name.split(/ \(|\)/)].some((each) => sameName(each, `${to}`));
  const place = view.places.find(isIt);
  if (place?.secret && `${reveal}` === "true") return `Players will now know of ${place.name}.`;
  if (place?.secret)
    return `${place.name} is secret. Players will read “somewhere”, and have no sky there until you reveal it.`;
  if (place) return false;
  return citiesIn(view.today.year).some(isIt)
    ? `It will be added to your places. ${citiesNote}`
    : "It is none of your places, so it has no sky or weather until you add one of that name.";
}

/** Sends some characters off, or changes the voyage that they are on. */
export function travelForm(view: View, party: readonly CharacterView[], initial?: Given): Form {
  const hasSecrets = hasAlmanac(view) && view.places.some(({ secret }) => secret);
  const studies = view.systems.includes("tomes");
  return {
    type: "party.travel",
    title: initial ? "Change the voyage" : "Travel",
    submit: initial ? "Change it" : "Set out",
    initial: { ...initial, characters: party.map(({ id }) => id) },
    show: [
      "characters",
      "to",
      hasSecrets ? "reveal" : [],
      "takes",
      studies ? "studyHours" : [],
    ].flat(),
    fold: [],
    controls: { suggested: Suggested },
    fields: {
      characters: { ...fields.characters, optional: false, help: undefined },
      to: suggesting({ ...fields.to, help: undefined }, destinations(view), true),
      takes: suggesting({ ...fields.takes, help: initial && "Counted from now." }, LENGTHS),
      studyHours: suggesting(fields.studyHours, HOURS),
    },
    andThen: {
      submit: "Set out and arrive",
      command({ characters, takes }, now): Given | undefined {
        const going = itemsOf(characters).map((id) => rowOf(now, "characters", `${id}`));
        const [journey, ...others] = new Set(going.map((each) => each?.journey));
        return others.length > 0 ? undefined : { type: "clock.advance", by: takes, journey };
      },
    },
  };
}
