import "./people.css";
import type { JSX } from "preact";
import { Ask, Bring, Empty, Section, Take, useSeat } from "../kit/index.ts";
import { CharacterCard } from "./CharacterCard.tsx";
import { addCharacterForm } from "./character-forms.tsx";
import { partyOf, sheetsInUse } from "./party.ts";
import { Towns } from "./Towns.tsx";

export default function Characters(): JSX.Element {
  const { view, isGm } = useSeat();
  const party = partyOf(view);
  const sheets = sheetsInUse(view);
  // Truths need no sheet.
  const plain = sheets.length === 0 || view.systems.includes("truths");
  const adding = [...sheets, ...(plain ? [undefined] : [])].map((sheet) => (
    <Ask key={sheet} form={addCharacterForm(view, sheet)} />
  ));
  return (
    <>
      <Section title="Characters" actions={adding}>
        {party.length === 0 && (
          <Empty>
            {isGm
              ? "Nobody is in play yet. Add the party one by one, or bring them from a file."
              : "The GM has yet to add anyone."}
          </Empty>
        )}
        <div class="characters">
          {party.map((character) => (
            <CharacterCard key={character.id} character={character} />
          ))}
        </div>
        <div class="row papers">
          <Bring wanted={["characters"]}>Bring characters from a file</Bring>
          {party.length > 0 && <Take table="characters" />}
        </div>
      </Section>
      {view.systems.includes("skills") && <Towns />}
    </>
  );
}
