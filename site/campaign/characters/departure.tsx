// What the forms that send some characters away have in common.
import type { JSX } from "preact";
import { type Form, namesOf, optionsOf, partsInUse, useCampaign } from "../kit/index.ts";

export const departureChoices: Form["choices"] = {
  characters: (view) =>
    optionsOf(
      view,
      "characters",
      view.characters.filter(({ journey }) => !journey),
    ),
  carry: (view) =>
    partsInUse(view).flatMap(({ luggage }) => (luggage ? optionsOf(view, luggage) : [])),
};

/** Warns the GM of those at home whose link also acts for a traveller. */
export function SharedLinks({
  travellers,
}: {
  travellers: readonly unknown[];
}): JSX.Element | null {
  const { view, snapshot, hrefTo } = useCampaign();
  const links = snapshot.sharing?.links.filter(({ role }) => role === "player") ?? [];
  const open = view.characters.filter(({ secret }) => !secret);
  const unassigned = open
    .map(({ id }) => id)
    .filter((id) => !links.some(({ characters }) => characters.includes(id)));
  const withTraveller = links.flatMap(({ characters }) => {
    const own = characters.length > 0 ? characters : unassigned;
    return own.some((id) => travellers.includes(id)) ? own : [];
  });
  const left = open.flatMap(({ id, journey }) =>
    withTraveller.includes(id) && !journey && !travellers.includes(id) ? id : [],
  );
  return left.length > 0 ? (
    <p class="notice">
      The link for {namesOf(view, left)} also acts for a traveller. It will show the travellers’
      date, and cannot plan for those at home. Give them personal links in{" "}
      <a href={hrefTo("sharing")}>Sharing</a>.
    </p>
  ) : null;
}
