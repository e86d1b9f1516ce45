import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SessionView } from "../../../rules/journal/campaign/index.ts";
import { playedOn, sessionName } from "../../../rules/journal/names.ts";
import type { JournalQuery } from "../../../rules/sharing/protocol.ts";
import { Recap } from "../../systems/journal/Recap.tsx";
import { pointOut } from "../kit/address.ts";
import { useCampaign } from "../kit/context.ts";
import { Folded } from "./Folded.tsx";
import { Timeline } from "./Timeline.tsx";

const PAGE = 4;

function factsOf(session: SessionView): string {
  const { from, to } = session;
  const played = new Date(playedOn(session)).toLocaleDateString(undefined, {
    dateStyle: "long",
    timeZone: "UTC",
  });
  const covered = !to
    ? `Under way since ${from.text}`
    : to.text === from.text
      ? to.text
      : `${from.text} to ${to.text}`;
  return `${covered} · played on ${played}`;
}

interface SessionsProps {
  readonly filter: JournalQuery;
  /** The id of a session to point out. */
  readonly marked?: string;
}

function Session({
  session,
  filter,
  marked,
}: SessionsProps & { session: SessionView }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (session.id === marked && heading.current) pointOut(heading.current);
  }, [marked]);
  const isFiltered = !!(filter.about ?? filter.kind);
  const timeline = (
    <Timeline
      query={{ ...filter, session: session.id, order: "oldest" }}
      firstDay={session.from.day}
      empty={
        isFiltered ? "Nothing of the kind in this session." : "Nothing is written of this session."
      }
    />
  );
  return (
    <article class="session" aria-label={sessionName(session)}>
      <h3 ref={heading}>{sessionName(session)}</h3>
      <p class="when">{factsOf(session)}</p>
      {!isFiltered && <Recap session={session} />}
      {session.recap && session.endedAt && !isFiltered ? (
        <Folded label="All that happened">{timeline}</Folded>
      ) : (
        timeline
      )}
    </article>
  );
}

/** Each session with its recap, and what was done in it in the order of play. */
export function Sessions({ filter, marked }: SessionsProps): JSX.Element {
  const { sessions } = useCampaign().view;
  const [asked, setAsked] = useState(PAGE);
  const all = filter.order === "oldest" ? sessions : sessions.toReversed();
  const count = Math.max(asked, all.findIndex(({ id }) => id === marked) + 1);
  return (
    <>
      {all.slice(0, count).map((session) => (
        <Session key={session.id} {...{ session, filter, marked }} />
      ))}
      {all.length > count && (
        <button type="button" onClick={() => setAsked(count + PAGE)}>
          {filter.order === "oldest" ? "Later sessions" : "Earlier sessions"}
        </button>
      )}
      <p class="when">What was written outside a session is under “By date”.</p>
    </>
  );
}
