import * as v from "valibot";
import {
  ANY_PLAYER,
  canSee,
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
  type TableName,
  timeKnown,
  type ViewRow,
  type When,
} from "../../campaign/engine.ts";
import { type Field, type Input, optional } from "../../core/field.ts";
import { flagField, textField, wholeField } from "../../core/scalars.ts";
import { sessionName } from "../names.ts";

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
  recap: proseField("Recap"),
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
const draftedLine = v.object({
  text: v.string(),
  rows: v.array(v.tuple([schemas.id, schemas.id])),
});

/** A line as it was drafted, and the table and id of each row that it tells of. */
export type DraftedLine = v.InferOutput<typeof draftedLine>;

const fields = {
  id: stored.id,
  ...sessionFields,
  startedAt: instant,
  endedAt: optional(instant),
  from: when,
  to: optional(when),
  drafted: optional(storedField(v.array(draftedLine))),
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

/** The recap, less the drafted lines that tell of something since hidden or removed. */
function recapFor(sight: Sight, { recap, drafted = [] }: Session): string | undefined {
  // The GM reads what would be shared.
  const reader = sight.gm ? { ...sight, gm: false, viewer: ANY_PLAYER } : sight;
  const isHidden = ([table, id]: readonly [string, string]): boolean =>
    !reader.tables.schema.tables.has(table as TableName) || !canSee(reader, table as TableName, id);
  const gone = new Set(drafted.flatMap(({ text, rows }) => (rows.some(isHidden) ? text : [])));
  if (!recap || gone.size === 0) return recap;
  const kept = recap.split(/\r?\n/).filter((line) => !gone.has(line.trim()));
  // A date with nothing left under it would tell that something happened then.
  const days = kept.join("\n").split(/^(?=### )/m);
  return (
    days
      .filter((day) => !/^### .*\s*$/.test(day))
      .join("")
      .trim() || undefined
  );
}

export const sessions = defineTable("sessions", {
  fields,
  noun: "session",
  nameOf: sessionName,
  visible: () => true,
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
    "shared",
  ],
  whileHidden: "current",
  view(session, sight) {
    const { id, number, title, date, startedAt, endedAt, from, to, shared } = session;
    const known = (moment: When): { time: number; day: number; text: string } => {
      const time = timeKnown(sight, moment);
      return { time, day: dayAt(sight.calendar, time), text: formatTime(sight.calendar, time) };
    };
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
      recap: sight.gm || shared ? recapFor(sight, session) : undefined,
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
