import * as v from "valibot";
import {
  ANY_PLAYER,
  always,
  dayAt,
  defineTable,
  type Entity,
  formatTime,
  nameField,
  proseField,
  type Sight,
  schemas,
  stored,
  storedField,
  timeKnown,
  type ViewRow,
  type When,
} from "../../campaign/engine.ts";
import {
  type Mentioning,
  mentionsField,
  type TextView,
  textView,
} from "../../campaign/mentions.ts";
import { type Field, type Input, optional } from "../../core/field.ts";
import { flagField, textField, wholeField } from "../../core/scalars.ts";
import { sessionName } from "../names.ts";
import { draftedLine, stillKnown } from "./drafted.ts";

function isRealDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !!time && new Date(time).toISOString().startsWith(text);
}

const dateField: Field<string> = {
  ...textField({ label: "Played on", max: 10, placeholder: "2027-03-14" }),
  schema: v.pipe(v.string(), v.check(isRealDate)),
  expects: "a real date, such as 2027-03-14",
};

export const sessionFields = {
  number: wholeField({ label: "Number", min: 0, max: 100_000 }),
  title: optional(nameField("Title")),
  date: optional(dateField),
  recap: proseField("Recap", "Markdown. @ names a character, tome, faction or place."),
  shared: flagField({ label: "Share the recap", help: "Until then, only the GM sees it." }),
};

const instant = storedField(v.pipe(v.string(), v.isoTimestamp()));
const when = storedField<When>(
  v.object({
    time: schemas.time,
    believedTimes: v.optional(schemas.believedTimes),
    calendar: v.optional(schemas.id),
  }),
);

const fields = {
  id: stored.id,
  ...sessionFields,
  startedAt: instant,
  endedAt: optional(instant),
  from: when,
  to: optional(when),
  mentions: mentionsField,
  drafted: optional(storedField(v.array(draftedLine))),
  /** Once the GM has edited the recap, the drafted lines that they left in it. */
  kept: optional(storedField(v.array(draftedLine))),
};

export type Session = Entity<"sessions">;
export type SessionView = ViewRow<typeof sessions>;

declare module "../../campaign/types.ts" {
  interface StoredRows {
    sessions: Input<typeof fields>;
  }
  interface Lists {
    sessions: SessionView;
  }
}

export function recapOf({ recap, mentions }: Pick<Session, "recap" | "mentions">): Mentioning {
  return { text: recap, mentions };
}

function recapFor(sight: Sight, session: Session): TextView | undefined {
  if (!sight.gm && !session.shared) return undefined;
  // The GM reads what would be shared.
  const reader = sight.gm ? { ...sight, gm: false, viewer: ANY_PLAYER } : sight;
  return textView(
    sight,
    stillKnown(reader, recapOf(session), session.drafted ?? session.kept ?? []),
  );
}

export const sessions = defineTable("sessions", {
  fields,
  noun: "session",
  nameOf: sessionName,
  visible: always,
  public: [
    "id",
    "number",
    "title",
    "date",
    "startedAt",
    "endedAt",
    "from",
    "to",
    "recap",
    "mentionSpans",
    "shared",
  ],
  whileHidden: "current",
  view(session, sight) {
    const { id, number, title, date, startedAt, endedAt, from, to, shared } = session;
    const known = (moment: When): { time: number; day: number; text: string } => {
      const time = timeKnown(sight, moment);
      return { time, day: dayAt(sight.calendar, time), text: formatTime(sight.calendar, time) };
    };
    const recap = recapFor(sight, session);
    return {
      id,
      number,
      title,
      /** The real date, if the GM gave one. Otherwise it is that of `startedAt` where they live. */
      date,
      startedAt,
      /** Absent while it is under way. */
      endedAt,
      /** The game time that it covered, by this reader's reckoning. */
      from: known(from),
      to: to && known(to),
      /** Markdown. The GM's alone until it is `shared`. */
      recap: recap?.text,
      /** Where the recap has `@` and a name, as in a note. */
      mentionSpans: recap?.mentionSpans,
      shared,
    };
  },
  reads: ["calendar", "pastCalendars", "journeys"],
  namesRows: true,
  limit: {
    max: 1,
    group: ({ endedAt }) => (endedAt ? undefined : "open"),
    reason: "Two sessions would be under way at once.",
    fix: "End or remove the later one first.",
  },
});
