import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EmbedOptions } from "../../rules/links/address.ts";
import type { Subject } from "./subject.ts";

type BuilderModule = typeof import("./Builder.tsx");

/** Opens the builder, which is loaded only then. `#embed` in the address opens it too. */
export function EmbedButton(props: { subject: Subject; options: EmbedOptions }): JSX.Element {
  const [options, setOptions] = useState(props.options);
  const [loaded, setLoaded] = useState<BuilderModule>();
  const open = (): void => void import("./Builder.tsx").then(setLoaded);
  useEffect(() => {
    if (location.hash === "#embed") open();
  }, []);
  return (
    <>
      <button type="button" onClick={open}>
        Embed
      </button>
      {loaded && (
        <loaded.Builder
          subject={props.subject}
          options={options}
          onChange={setOptions}
          onClose={() => setLoaded(undefined)}
        />
      )}
    </>
  );
}
