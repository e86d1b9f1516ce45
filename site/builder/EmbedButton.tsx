import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SettingsProps } from "./Settings.tsx";

type BuilderModule = typeof import("./Builder.tsx");

/** Opens the builder, which is loaded only then. While it is open the address ends in `#embed`. */
export function EmbedButton(props: SettingsProps): JSX.Element {
  const [loaded, setLoaded] = useState<BuilderModule>();
  const show = (builder?: BuilderModule): void => {
    const hash = builder ? "#embed" : "";
    history.replaceState(history.state, "", location.pathname + location.search + hash);
    setLoaded(builder);
  };
  const open = (): void => void import("./Builder.tsx").then(show);
  useEffect(() => {
    if (location.hash === "#embed") open();
  }, []);
  return (
    <>
      <button type="button" onClick={open}>
        Embed
      </button>
      {loaded && <loaded.Builder {...props} onClose={() => show()} />}
    </>
  );
}
