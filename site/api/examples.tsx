import { render } from "preact";
import { CopyButton } from "../components/CopyButton.tsx";

function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** Makes an example show its curl line, and run when it is submitted. */
export function startExample(form: HTMLFormElement): void {
  const curl = form.querySelector(".example-curl") as HTMLElement;
  const reply = form.querySelector(".example-reply") as HTMLElement;
  const typed = (): { address: string; body?: string } => {
    const { path, body } = Object.fromEntries(new FormData(form)) as Record<string, string>;
    return { address: new URL(`${location.origin}/${path?.replace(/^\/+/, "")}`).href, body };
  };
  const showCurl = (): void => {
    const { address, body } = typed();
    const globs = /[[{]/.test(address) ? "-g " : "";
    const line = `curl ${globs}${shellQuoted(address)}${body ? ` -d ${shellQuoted(body)}` : ""}`;
    render(
      <>
        <pre>{line}</pre>
        <CopyButton text={line} label="Copy" />
      </>,
      curl,
    );
  };
  const run = async (): Promise<string> => {
    const { address, body } = typed();
    const response = await fetch(address, { method: body === undefined ? "GET" : "POST", body });
    return `HTTP ${response.status}\n${JSON.stringify(await response.json(), null, 2)}`;
  };
  showCurl();
  form.addEventListener("input", showCurl);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    reply.hidden = false;
    reply.textContent = await run().catch(
      () => "No JSON came back. Check the address and your connection.",
    );
  });
}
