import "./builder.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CopyButton } from "../components/CopyButton.tsx";
import { Preview } from "./Preview.tsx";
import { pictureOf } from "./picture.ts";
import { Settings, type SettingsProps } from "./Settings.tsx";
import { embedAddress, reopened, snippets, type Way, ways } from "./snippets.ts";

/** Room in a plain frame for an answer that runs to two more lines. */
const SPARE_HEIGHT = 50;

/** `value`, once typing has paused. */
function useSettled(value: string): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const wait = setTimeout(() => setSettled(value), 250);
    return () => clearTimeout(wait);
  }, [value]);
  return settled;
}

function Reopen({ origin }: { origin: string }): JSX.Element {
  const [unknown, setUnknown] = useState(false);
  const reopen = (pasted: string): void => {
    const address = reopened(pasted, origin);
    setUnknown(!address && pasted !== "");
    if (!address) return;
    // Going to an address that differs only after its # would not load it.
    history.pushState(null, "", address);
    location.reload();
  };
  return (
    <details class="field">
      <summary>Edit an embed that you made before</summary>
      <label for="embed-reopen">Paste its address or snippet</label>
      <input id="embed-reopen" type="text" onInput={(event) => reopen(event.currentTarget.value)} />
      <small class="error" role="status">
        {unknown && `That holds no address of an embed at ${origin}.`}
      </small>
    </details>
  );
}

export function Builder(props: SettingsProps & { onClose(): void }): JSX.Element {
  const { subject, options, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const [way, setWay] = useState<Way>("script");
  const [phoneHeight, setPhoneHeight] = useState(950);
  const [picture, setPicture] = useState<string>();
  const address = useSettled(embedAddress(subject, options));
  const snippet = snippets(subject, options, phoneHeight + SPARE_HEIGHT)[way];
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (way === "picture") pictureOf(subject, options).then(setPicture);
  }, [way, subject, options]);

  return (
    <dialog ref={dialog} class="builder" aria-labelledby="builder-title" onClose={onClose}>
      <header class="row">
        <h2 id="builder-title">Put this in your post</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      <div class="stack">
        <Settings {...props} />
        <div class="field">
          <label for="embed-way">Share it as</label>
          <select id="embed-way" value={way} onChange={(e) => setWay(e.currentTarget.value as Way)}>
            {Object.entries(ways).map(([value, [label]]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
          <small>{ways[way][1]}</small>
        </div>
        <textarea
          class="code"
          aria-label="Snippet"
          readOnly
          rows={6}
          value={snippet}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="row">
          <CopyButton
            text={snippet}
            label={way === "picture" ? "Copy the address" : "Copy"}
            primary
          />
          {way === "picture" && picture && (
            <a class="button" href={picture} download={`${subject.path.split("/")[2]}.png`}>
              Download the picture
            </a>
          )}
        </div>
        <Reopen origin={subject.origin} />
      </div>
      <div class="preview">
        {way === "picture" && picture ? (
          <img src={picture} alt={subject.result.summary} />
        ) : (
          <Preview address={address} title="Preview" />
        )}
      </div>
      <div class="phone-gauge">
        <Preview address={address} title="At a phone’s width" onHeight={setPhoneHeight} />
      </div>
    </dialog>
  );
}
