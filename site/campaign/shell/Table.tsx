import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { commands } from "../../../rules/campaign/index.ts";
import type { Campaign, LinkView, Receipt, Snapshot } from "../client/index.ts";
import { CommandForm } from "../kit/CommandForm.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import type { Form } from "../kit/form.ts";
import { Lazy } from "../kit/Lazy.tsx";
import { type Seat, SeatContext } from "../kit/seat.ts";
import { Connection, KeepYourLink } from "./notices.tsx";
import { Throws } from "./Throws.tsx";
import { type News, Toast } from "./Toast.tsx";
import { tabNamed, tabsFor } from "./tabs.ts";

interface TableProps {
  readonly campaign: Campaign;
  readonly snapshot: Snapshot;
  readonly view: LinkView;
  readonly tab?: string;
  /** A GM is looking through someone else's link. */
  readonly borrowed: boolean;
  viewAs(link: string | undefined): void;
}

/** What every screen shares: the name, the tabs, the dialog for forms and the toast. */
export function Table(props: TableProps): JSX.Element {
  const { campaign, snapshot, view, borrowed, viewAs } = props;
  const [form, setForm] = useState<Form>();
  const [news, tell] = useState<News>();
  const { role } = view.link;
  const seat: Seat = {
    campaign,
    snapshot,
    view,
    calendar: calendarOf(view.calendar),
    isGm: role === "gm",
    may: (type) => !borrowed && (role === "gm" || role === commands[type].role),
    async act(sent): Promise<Receipt | undefined> {
      const outcome = await campaign.send(sent).catch((error: Error) => error);
      tell(outcome);
      return outcome instanceof Error ? undefined : outcome;
    },
    ask(opened): void {
      tell(undefined);
      setForm(opened);
    },
    tell,
    hrefTo: (tab) => `#${campaign.access.id}.${campaign.access.key}/${tab}`,
    viewAs,
  };

  const tabs = tabsFor(view);
  const tab = tabNamed(props.tab, tabs);
  const nav = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // It may tell a secret, and the next screen may be turned to face the players.
    tell(undefined);
    nav.current
      ?.querySelector("[aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [tab]);
  useEffect(() => {
    // Fetched ahead, every screen still opens once the wifi has gone.
    const timer = setTimeout(() => {
      for (const { load } of tabs) load().catch(() => {});
    }, 500);
    return () => clearTimeout(timer);
  }, [tabs.length]);
  const close = (): void => setForm((open) => (open === form ? undefined : open));

  return (
    <SeatContext.Provider value={seat}>
      <header class="title-page">
        <h1>{view.name}</h1>
        <p class="eyebrow">{view.link.name}</p>
      </header>
      <div class="pinned">
        <nav ref={nav} class="tabs" aria-label="Campaign">
          {tabs.map(({ id, title }) => (
            <a key={id} href={seat.hrefTo(id)} aria-current={id === tab?.id ? "page" : undefined}>
              {title(view)}
            </a>
          ))}
        </nav>
        <Connection />
        {borrowed && (
          <p class="notice row">
            You are seeing what “{view.link.name}” sees.
            <button type="button" onClick={() => viewAs(undefined)}>
              Back to your own view
            </button>
          </p>
        )}
      </div>
      {role === "gm" && !borrowed && <KeepYourLink />}
      <Throws />
      {tab && (
        <Lazy key={tab.id} load={tab.load}>
          {(screen) => <screen.default />}
        </Lazy>
      )}
      {form && (
        <Dialog key={form} title={form.title} wide={form.wide} onClose={close}>
          <CommandForm form={form} onDone={close} />
        </Dialog>
      )}
      <Toast news={news} onClose={() => tell(undefined)} />
    </SeatContext.Provider>
  );
}
