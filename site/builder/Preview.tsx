import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface PreviewProps {
  readonly address: string;
  readonly title: string;
  onHeight?(height: number): void;
}

/** An embed, sized as /embed.js would size it. */
export function Preview({ address, title, onHeight }: PreviewProps): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState(600);
  useLayoutEffect(() => {
    const listen = ({ source, data }: MessageEvent): void => {
      if (source !== frame.current?.contentWindow || data?.message !== "height") return;
      setHeight(data.value);
      onHeight?.(data.value);
    };
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, [onHeight]);
  // A new frame for each address, since changing a frame's source adds to the browser's history.
  return <iframe key={address} ref={frame} src={address} title={title} height={height} />;
}
