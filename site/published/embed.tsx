import { readAddress } from "../../rules/links/address.ts";
import { onlyCampaignId } from "../../rules/links/published.ts";
import { plainText } from "../../rules/markdown/text.ts";
import { Footer, showEmbed } from "../embed/frame.tsx";
import { PublishedCalendar } from "./PublishedCalendar.tsx";
import { findPublished, sourceOf } from "./published.ts";

export async function startPublishedEmbed(): Promise<void> {
  const { given, options } = readAddress(location.search);
  const campaign = onlyCampaignId(given);
  const view = await findPublished(campaign.id);
  const found = typeof view !== "string";
  showEmbed(
    <>
      <h1>{options.title ?? (found ? view.name : document.title)}</h1>
      {found ? (
        <PublishedCalendar view={view} Text={(note) => `\n${plainText(note)}`} />
      ) : (
        <p>{view}</p>
      )}
      <Footer given={campaign} options={options} source={found ? sourceOf(view) : undefined} />
    </>,
    options,
  );
}
