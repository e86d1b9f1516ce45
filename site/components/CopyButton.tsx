import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface CopyProps {
  readonly text: string;
  readonly label: string;
  readonly primary?: boolean;
}

export function CopyButton({ text, label, primary }: CopyProps): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      prompt("The browser would not copy this. Copy it from here:", text);
    }
  };
  return (
    <button type="button" class={primary ? "primary" : undefined} aria-live="polite" onClick={copy}>
      {copied === text ? "Copied" : label}
    </button>
  );
}
