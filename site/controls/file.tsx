import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { decodeText } from "../../rules/files/text.ts";
import type { ControlProps } from "../components/control.ts";
import { bytesOf, messageOf, ONE_AT_A_TIME } from "../files/bytes.ts";
import { Chooser } from "../files/Chooser.tsx";

export default function FileControl({ id, marks, onChange }: ControlProps): JSX.Element {
  const [status, setStatus] = useState({
    text: "It is read here, and never uploaded.",
    bad: false,
  });

  async function take(given: File | string): Promise<void> {
    const pasted = typeof given === "string";
    try {
      onChange(pasted ? given : decodeText(await bytesOf(given)));
      setStatus({ text: pasted ? "Pasted text" : given.name, bad: false });
    } catch (error) {
      setStatus({ text: messageOf(error), bad: true });
    }
  }

  return (
    <>
      <Chooser
        pasteLabel="Paste the export"
        marks={marks ?? { id }}
        onGiven={take}
        onSeveral={() => setStatus({ text: ONE_AT_A_TIME, bad: true })}
      />
      <small role="status" class={status.bad ? "error" : undefined}>
        {status.text}
      </small>
    </>
  );
}
