import "./builder.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CopyButton } from "../components/CopyButton.tsx";
import { Select } from "../components/choices.tsx";
import { useDebounced } from "../components/debounce.ts";
import { Preview } from "./Preview.tsx";
import { pictureOf } from "./picture.ts";
import { Settings, type SettingsProps } from "./Settings.tsx";
import { embedAddress, reopened, type ShareFormat, shareFormats, snippets } from "./snippets.ts";

/** Room in a plain frame for an answer that runs to two more lines. */
const SPARE_HEIGHT = 50;

function Reopen({ origin }: { origin: string }): JSX.Element {
  const [unknown, setUnknown] = useState(false);
  const reopen = (pasted: string): void => {
    const address = reopened(pasted, origin);
    setUnknown(!address && pasted !== "");
    if (address) location.assign(address);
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
  const [format, setFormat] = useState<ShareFormat>("script");
  const [phoneHeight, setPhoneHeight] = useState(950);
  const [picture, setPicture] = useState<string>();
  const typed = embedAddress(subject, options);
  const [address, setAddress] = useState(typed);
  useDebounced([typed], 250, () => typed, setAddress);
  const snippet = snippets(subject, options, phoneHeight + SPARE_HEIGHT)[format];
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (format === "picture") pictureOf(subject, options).then(setPicture);
  }, [format, subject, options]);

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
        {!navigator.onLine && (
          <p class="error" role="alert">
            You are offline, so there is no preview, and the frame’s height is a guess.
          </p>
        )}
        <div class="field">
          <label for="embed-way">Share it as</label>
          <Select
            id="embed-way"
            options={Object.entries(shareFormats).map(([value, [label]]) => ({ value, label }))}
            value={format}
            onChange={(chosen) => setFormat(chosen as ShareFormat)}
          />
          <small>{shareFormats[format][1]}</small>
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
            label={format === "picture" ? "Copy the address" : "Copy"}
            primary
          />
          {format === "picture" && picture && (
            <a class="button" href={picture} download={`${subject.path.split("/")[2]}.png`}>
              Download the picture
            </a>
          )}
        </div>
        <Reopen origin={subject.origin} />
      </div>
      <div class="preview">
        {format === "picture" && picture ? (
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
