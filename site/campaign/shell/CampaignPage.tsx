import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import type { Campaign, LinkView, LiveState, Receipt } from "../client/index.ts";
import { CommandForm } from "../kit/CommandForm.tsx";
import { CampaignContext, type OpenCampaign } from "../kit/context.ts";
import { Dialog } from "../kit/Dialog.tsx";
import type { Form } from "../kit/form.ts";
import { Lazy } from "../kit/Lazy.tsx";
import { loadSystems, readySystems, schemaFor } from "../kit/systems.ts";
import { loadSearch, SearchButton } from "../search/SearchButton.tsx";
import { ShowRow } from "../search/ShowRow.tsx";
import { useFocusRecovery } from "./focus.ts";
import { Connection, DiscordFailure, KeepYourLink } from "./notices.tsx";
import { Throws } from "./Throws.tsx";
import { type Message, Toast } from "./Toast.tsx";
import { tabNamed, tabsFor } from "./tabs.ts";

interface PageProps {
  readonly campaign: Campaign;
  readonly snapshot: LiveState;
  readonly view: LinkView;
  readonly tab?: string;
  /** A GM is looking through someone else's link. */
  readonly viewingAs: boolean;
  viewAs(link: string | undefined): void;
}

/** What every screen shares: the name, the tabs, the dialog for forms and the toast. */
export function CampaignPage(props: PageProps): JSX.Element {
  const { campaign, snapshot, view, viewingAs, viewAs } = props;
  const [form, setForm] = useState<Form>();
  const [message, notify] = useState<Message>();
  const { role } = view.link;
  const context: OpenCampaign = {
    campaign,
    snapshot,
    view,
    calendar: calendarOf(view.calendar),
    isGm: role === "gm",
    may(type): boolean {
      const least = schemaFor(view).commands[type]?.role;
      return !viewingAs && !!least && (role === "gm" || role === least);
    },
    async send(sent): Promise<Receipt | undefined> {
      const outcome = await campaign.send(sent).catch((error: Error) => error);
      notify(outcome);
      return outcome instanceof Error ? undefined : outcome;
    },
    openForm(opened): void {
      notify(undefined);
      setForm(opened);
    },
    notify,
    hrefTo: (tab) => `#${campaign.access.id}.${campaign.access.key}/${tab}`,
    viewAs,
  };

  const [, setReady] = useState("");
  useEffect(() => {
    // A system may be turned on while the page is open.
    loadSystems(view.systems).then(
      () => setReady(readySystems(view).join()),
      () => notify(new Error("Part of the page could not be fetched. Reload it.")),
    );
  }, [view.systems]);

  const tabs = tabsFor(view);
  const tab = tabNamed(props.tab, tabs);
  const nav = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // The toast may hold a secret, and the next screen may be shown to the players.
    notify(undefined);
    nav.current
      ?.querySelector("[aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [tab]);
  useEffect(() => {
    // Fetched ahead, every screen still opens once the wifi has gone.
    const timer = setTimeout(() => {
      for (const { load } of [...tabs, { load: loadSearch }]) load().catch(() => {});
    }, 500);
    return () => clearTimeout(timer);
  }, [tabs.length]);
  useFocusRecovery();
  const close = (): void => setForm((open) => (open === form ? undefined : open));

  return (
    <CampaignContext.Provider value={context}>
      <header class="title-page row">
        <h1>{view.name}</h1>
        <p class="eyebrow">{view.link.name}</p>
      </header>
      <div class="pinned">
        <div class="tab-bar">
          <nav ref={nav} class="tabs" aria-label="Campaign">
            {tabs.map(({ id, title }) => (
              <a
                key={id}
                href={context.hrefTo(id)}
                aria-current={id === tab?.id ? "page" : undefined}
              >
                {title}
              </a>
            ))}
          </nav>
          <SearchButton />
        </div>
        <Connection />
        {viewingAs && (
          <p class="notice row">
            You are seeing what “{view.link.name}” sees.
            <button type="button" onClick={() => viewAs(undefined)}>
              Back to your own view
            </button>
          </p>
        )}
      </div>
      {role === "gm" && !viewingAs && <KeepYourLink />}
      <DiscordFailure />
      <Throws />
      {tab && (
        <Lazy key={tab.id} load={tab.load}>
          {(screen) => (
            <>
              <screen.default />
              <ShowRow tab={tab.id} />
            </>
          )}
        </Lazy>
      )}
      {form && (
        <Dialog key={form} title={form.title} wide={form.wide} onClose={close}>
          <CommandForm form={form} onDone={close} />
        </Dialog>
      )}
      <Toast message={message} onClose={() => notify(undefined)} />
    </CampaignContext.Provider>
  );
}
