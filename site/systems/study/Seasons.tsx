import "./seasons.css";
import type { JSX } from "preact";
import { seasonName } from "../../../rules/study/campaign/advice.ts";
import { partyOf } from "../../campaign/characters/party.ts";
import {
  CampaignPrint,
  ExportButton,
  FormButton,
  Ledger,
  Section,
  useCampaign,
} from "../../campaign/kit/index.ts";
import { botchForm } from "./forms.tsx";
import { Library } from "./Library.tsx";
import { Plans } from "./Plans.tsx";

/** What the seasons already played brought, the latest first. */
function Played(): JSX.Element | null {
  const { view, calendar } = useCampaign();
  const magi = partyOf(view, "magus");
  const days = magi.flatMap(({ seasons }) => seasons.map(({ day }) => day)).sort((a, b) => b - a);
  const rows = [...new Set(days.map((day) => seasonName(calendar, day)))].map((name) => ({
    id: name,
    name,
    head: { text: name },
    cells: magi.map(({ seasons }) => {
      const spent = seasons.filter(({ day }) => seasonName(calendar, day) === name);
      return { text: spent.map(({ text }) => text).join("; ") };
    }),
  }));
  const [latest, ...earlier] = rows;
  if (!latest) return null;
  return (
    <Section title="Played">
      <Ledger corner="Season" columns={magi} rows={[latest]} />
      {earlier.length > 0 && (
        <details>
          <summary>Earlier seasons</summary>
          <Ledger corner="Season" columns={magi} rows={earlier} />
        </details>
      )}
    </Section>
  );
}

export default function Seasons(): JSX.Element {
  const { view } = useCampaign();
  return (
    <>
      <Plans />
      <Played />
      <Library />
      {view.books.length > 0 && (
        <div class="row papers">
          <CampaignPrint sheet="season-ledger" label="Print the ledger" />
          <CampaignPrint sheet="book-cards" label="Print book cards" />
          <ExportButton table="books" />
          <FormButton form={botchForm}>Botch dice: {view.botchDice}</FormButton>
        </div>
      )}
    </>
  );
}
