import type { JSX } from "preact";
import type { CharacterView, View } from "../../../rules/campaign/index.ts";
import { capitalised, formatNumber } from "../../../rules/core/words.ts";
import { Act, Ask, More, Reveal, rowOf, Secret, useSeat } from "../kit/index.ts";
import { A_SHEET, editCharacterForm, sheetForm } from "./character-forms.tsx";
import { errandForm, searchForm } from "./errand-forms.tsx";
import { directs, type Sheet, sheetsInUse } from "./party.ts";
import { Queue } from "./Queue.tsx";
import { AdventurerSheet, InvestigatorSheet, MagusSheet } from "./sheets.tsx";

interface CardProps {
  readonly character: CharacterView;
}

function particularsOf(view: View, character: CharacterView): string {
  const { ageNow, investigator, studyHours, apart } = character;
  const journey = rowOf(view, "journeys", character.journey);
  const facts = [
    ageNow !== undefined && `aged ${formatNumber(Math.floor(ageNow))}`,
    investigator && view.systems.includes("tomes") && `studies ${studyHours} h a day`,
    journey && `away in ${capitalised(journey.world)}`,
    apart && "as the travellers last saw them",
  ];
  return capitalised(facts.filter(Boolean).join(", "));
}

function SheetBlock({ character, sheet }: CardProps & { sheet: Sheet }): JSX.Element {
  const { view } = useSeat();
  const { investigator, magus, adventurer, name } = character;
  return (
    <div class="block">
      <header>
        <h4 class="eyebrow">{sheet}</h4>
        {directs(view, character) && (
          <Ask
            class="quiet"
            label={`Edit ${name} as ${A_SHEET[sheet]}`}
            form={sheetForm(view, character, sheet)}
          >
            Edit
          </Ask>
        )}
      </header>
      {sheet === "investigator" && investigator && <InvestigatorSheet sheet={investigator} />}
      {sheet === "magus" && magus && <MagusSheet sheet={magus} />}
      {sheet === "adventurer" && adventurer && (
        <AdventurerSheet character={character} sheet={adventurer} />
      )}
    </div>
  );
}

function Errands({ character }: CardProps): JSX.Element {
  const { view, hrefTo } = useSeat();
  const { investigator, magus, adventurer } = character;
  const { systems, towns } = view;
  return (
    <div class="row">
      {investigator && systems.includes("tomes") && (
        <a class="button" href={hrefTo("tomes")}>
          Read
        </a>
      )}
      {magus && systems.includes("study") && (
        <a class="button" href={hrefTo("seasons")}>
          Plan seasons
        </a>
      )}
      {adventurer && systems.includes("skills") && towns.length > 0 && (
        <Ask form={searchForm(character, adventurer)}>Search a town</Ask>
      )}
      <Ask form={errandForm(character)}>Add a task</Ask>
    </div>
  );
}

function Upkeep({ character }: CardProps): JSX.Element {
  const { view, isGm } = useSeat();
  const { id, name } = character;
  return (
    <More>
      <Ask form={editCharacterForm(view, character)}>Name and details</Ask>
      {sheetsInUse(view).map((sheet) =>
        character[sheet] ? (
          isGm && (
            <Act key={sheet} command={{ type: "character.edit", id, [sheet]: null }}>
              Drop the {sheet}’s sheet
            </Act>
          )
        ) : (
          <Ask key={sheet} form={sheetForm(view, character, sheet)}>
            Add {A_SHEET[sheet]}’s sheet
          </Ask>
        ),
      )}
      <Act class="danger" command={{ type: "character.remove", id }}>
        Remove {name}
      </Act>
    </More>
  );
}

export function CharacterCard({ character }: CardProps): JSX.Element {
  const { view, may } = useSeat();
  const { name, secret, note } = character;
  const directed = directs(view, character) && may("character.edit");
  return (
    <article class="card character" aria-label={name}>
      <header>
        <h3>
          <Secret when={!!secret}>{name}</Secret>
        </h3>
        <Reveal type="character.edit" of={character} name={name} />
      </header>
      <p class="when">{particularsOf(view, character)}</p>
      {note && <p class="secret prose">{note}</p>}
      {sheetsInUse(view).map(
        (sheet) => character[sheet] && <SheetBlock key={sheet} {...{ character, sheet }} />,
      )}
      <div class="block">
        <header>
          <h4 class="eyebrow">Plans</h4>
        </header>
        <Queue character={character} />
        {directed && <Errands character={character} />}
      </div>
      {directed && <Upkeep character={character} />}
    </article>
  );
}
