import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { readAddress } from "../../rules/links/address.ts";
import { onlyCampaignId, PUBLISHED_CALENDAR } from "../../rules/links/published.ts";
import { EmbedButton } from "../builder/EmbedButton.tsx";
import type { SettingsProps } from "../builder/Settings.tsx";
import { useAddressBar } from "../calculator/address-bar.ts";
import { Credit } from "../components/Credit.tsx";
import { Markdown } from "../components/Markdown.tsx";
import { PublishedCalendar } from "./PublishedCalendar.tsx";
import { findPublished, sourceOf, todayIn } from "./published.ts";

function Embedding({ subject, options: initial }: Omit<SettingsProps, "onChange">): JSX.Element {
  const [options, setOptions] = useState(initial);
  useAddressBar({ given: subject.given, options }, options !== initial);
  return <EmbedButton subject={subject} options={options} onChange={setOptions} />;
}

export async function startPublishedPage(root: HTMLElement): Promise<void> {
  const { given, options } = readAddress(location.search);
  const campaign = onlyCampaignId(given);
  const view = await findPublished(campaign.id);
  if (typeof view === "string") {
    render(<p class="notice">{view}</p>, root);
    return;
  }
  const source = sourceOf(view);
  const subject = {
    origin: location.origin,
    path: PUBLISHED_CALENDAR,
    title: view.name,
    given: campaign,
    linked: campaign,
    fields: {},
    result: { summary: todayIn(view), source },
  };
  render(
    <>
      <h2>{view.name}</h2>
      <PublishedCalendar view={view} Text={Markdown} />
      <div>
        <Embedding subject={subject} options={options} />
      </div>
      <p class="faint">{source && <Credit source={source} />}</p>
    </>,
    root,
  );
}
