import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readLink } from "../client/index.ts";
import { Lazy } from "../kit/Lazy.tsx";
import { CampaignLoader } from "./CampaignLoader.tsx";

/** `#<id>.<key>/<tab>` opens a campaign, and anything else the lobby. */
function Page(): JSX.Element {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const access = readLink(hash);
  if (access) return <CampaignLoader key={access.key} access={access} tab={hash.split("/")[1]} />;
  return <Lazy load={() => import("./Lobby.tsx")}>{({ Lobby }) => <Lobby />}</Lazy>;
}

export function start(root: HTMLElement): void {
  // The skip link's own fragment would take the place of the campaign's key.
  document.querySelector(".skip")?.addEventListener("click", (event) => {
    event.preventDefault();
    root.focus();
  });
  root.replaceChildren();
  render(<Page />, root);
}
