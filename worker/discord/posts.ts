// What is posted. All of it is read through a viewer's sight, at the moment of sending.
import { formatDegrees, formatTemperature } from "../../rules/almanac/weather-units.ts";
import { formatDay } from "../../rules/calendar/day.ts";
import {
  type Change,
  type ChangeRecord,
  type Delta,
  headOf,
  linesFor,
  nameOf,
  rowOf,
  type Sight,
  type State,
  sightOf,
  upgradeRecord,
} from "../../rules/campaign/index.ts";
import { plural } from "../../rules/core/words.ts";
import { isBookkeeping } from "../../rules/journal/kinds.ts";
import { sessionName } from "../../rules/journal/names.ts";
import { replaceMentions } from "../../rules/markdown/text.ts";
import { digest } from "../campaigns/keys.ts";
import type { Store } from "../campaigns/store.ts";
import { enqueue, type Item, isSameItem, remember, type Webhook } from "./queue.ts";
import { literal, MESSAGE_LENGTH, markdownLines, splitLine } from "./text.ts";

const EVENTS_A_CHANGE = 25;

interface PostLine {
  /** Tells it from the item's other lines, even if some are hidden between two messages. */
  readonly key: string;
  readonly text: string;
}

export interface Draft {
  readonly lines: readonly PostLine[];
  /** What the channel will have been told, once every line has gone. */
  readonly told?: Partial<Pick<Webhook["told"], "day" | "weather">> & { readonly recap?: string };
}

export interface Message {
  readonly content: string;
  /** How far it takes each item. */
  readonly covers: { item: Item; keys: string[]; isWhole: boolean; told: Draft["told"] }[];
}

export const viewersSight = (state: State): Sight => sightOf(state, { role: "viewer" });

const shortDigest = (value: unknown): string => digest(JSON.stringify(value)).slice(0, 12);

function recapOf(sight: Sight, id = ""): { name: string; recap: string } | undefined {
  const session = rowOf(sight, "sessions", sight.tables.get("sessions", id));
  if (!session?.recap) return undefined;
  const source = { text: session.recap, mentionSpans: session.mentionSpans };
  return {
    name: sessionName(session),
    recap: replaceMentions(source, ({ name }) => literal(name)),
  };
}

function* eventsOf(sight: Sight, stored: ChangeRecord): Generator<PostLine> {
  if (stored.undone) return;
  const record = upgradeRecord(sight.actual, stored);
  for (const [index, line] of record.lines.entries()) {
    if (line.kind === "time.passed" || isBookkeeping(line.kind)) continue;
    for (const { text, date } of linesFor(sight, { ...record, lines: [line] }))
      yield { key: `${index}`, text: `- ${date ? `*${literal(date)}:* ` : ""}${literal(text)}` };
  }
}

export function todayAsTold(sight: Sight): Pick<Webhook["told"], "day" | "weather"> {
  const { today, weather } = headOf(sight);
  const day = shortDigest(formatDay(sight.calendar, today.dayNumber));
  return { day, weather: weather ? shortDigest(weather.sentence) : undefined };
}

function todayLines(sight: Sight, { units }: Webhook["choices"]): string[] {
  const { today, clock, weather, place } = headOf(sight);
  const date = literal(formatDay(sight.calendar, today.dayNumber));
  const heading = `**${date}**${clock.believed ? ", by the travellers’ reckoning" : ""}`;
  if (!weather || !place) return [heading];
  const range = `${formatDegrees(weather.low, units)} to ${formatTemperature(weather.high, units)}`;
  return [heading, literal(`${nameOf(sight, "places", place)}, ${range}. ${weather.sentence}`)];
}

/** Keys each line by its words, and joins a blank one to the next. */
function keyedByText(texts: readonly string[]): PostLine[] {
  const seen = new Map<string, number>();
  return texts.flatMap((text, index) => {
    if (!text) return [];
    seen.set(text, (seen.get(text) ?? 0) + 1);
    const gap = texts[index - 1] === "" ? "\n" : "";
    return { key: shortDigest([text, seen.get(text)]), text: gap + text };
  });
}

function draftOf({ log }: Store, sight: Sight, { choices, told }: Webhook, item: Item): Draft {
  if (item.kind === "test") {
    const text = `Candlemark will post here for ${literal(headOf(sight).name)}.`;
    return { lines: [{ key: "test", text }] };
  }
  if (item.kind === "date") {
    const today = todayAsTold(sight);
    const isNew = today.day !== told.day || (today.weather && today.weather !== told.weather);
    const text = todayLines(sight, choices).join("\n");
    return isNew ? { lines: keyedByText(["", text]), told: today } : { lines: [] };
  }
  if (item.kind === "recaps") {
    const shared = recapOf(sight, item.id);
    const recap = shortDigest([item.id, shared?.recap]);
    if (!shared || told.recaps.includes(recap)) return { lines: [] };
    const lines = keyedByText(["", `## ${literal(shared.name)}`, ...markdownLines(shared.recap)]);
    return { lines, told: { recap } };
  }
  const past = log.backFrom(item.id).next().value;
  const events = past ? [...eventsOf(sight, past.record)] : [];
  const more = events.splice(EVENTS_A_CHANGE).length;
  if (more > 0) events.push({ key: "more", text: `- …and ${plural(more, "more event")}.` });
  return { lines: events };
}

/** As much of these items as fits in one message. Its content is empty if all were taken back. */
export function nextMessage(store: Store, webhook: Webhook, items: readonly Item[]): Message {
  const sight = viewersSight(store.state);
  const covers: Message["covers"] = [];
  let content = "";
  for (const item of items) {
    const { lines, told } = draftOf(store, sight, webhook, item);
    const [sent, keys] = [new Set(item.sent), [] as string[]];
    for (const line of lines) {
      for (const [index, part] of splitLine(line.text, MESSAGE_LENGTH).entries()) {
        const key = `${line.key}.${index}`;
        if (sent.has(key)) continue;
        const longer = content ? `${content}\n${part}` : part.trimStart();
        if (longer.length > MESSAGE_LENGTH)
          return { content, covers: [...covers, { item, keys, isWhole: false, told }] };
        content = longer;
        keys.push(key);
      }
    }
    covers.push({ item, keys, isWhole: true, told });
  }
  return { content, covers };
}

/** The sessions whose recap a change gives viewers for the first time. Call it before `evolve`. */
export function newRecaps(state: State, delta: Delta | undefined): string[] {
  const shown = delta?.lists?.sessions?.put.filter(({ recap }) => recap) ?? [];
  return shown.flatMap(({ id }) => (recapOf(viewersSight(state), id) ? [] : id));
}

/** Queues what viewers saw of a change that `state` has just been through. */
export function queueChange(
  webhook: Webhook,
  state: State,
  change: Change,
  delta: Delta | undefined,
  recaps: readonly string[],
): void {
  const at = Date.now();
  const add = (kind: "date" | "events" | "recaps", id?: string): void => {
    if (webhook.choices[kind]) enqueue(webhook, { kind, id, at });
  };
  // A new name or an edited recap may be a slip too, so what it would alter waits again.
  const edited = delta?.lists?.sessions?.put.map(({ id }) => id) ?? [];
  for (const item of webhook.queue)
    if (item.kind !== "test" && (delta?.reread || edited.includes(item.id ?? ""))) item.at = at;

  const wasSkipped = (item: Omit<Item, "at">): boolean => {
    const index = webhook.skipped.findIndex((each) => isSameItem(each, item));
    return index >= 0 && webhook.skipped.splice(index, 1).length > 0;
  };
  for (const id of change.rewrite?.on ?? [])
    if (wasSkipped({ kind: "events", id })) add("events", id);
  if (!eventsOf(viewersSight(state), change).next().done) add("events", change.id);
  if (delta?.head?.today || delta?.head?.weather) add("date");
  // An undo that brings back an old session has not shared it.
  for (const id of recaps)
    if (wasSkipped({ kind: "recaps", id }) || !change.undoes) add("recaps", id);
}

/** Takes what a message held off the queue. */
export function recordCovered(webhook: Webhook, { covers }: Message): void {
  for (const { item, keys, isWhole, told: { recap, ...today } = {} } of covers) {
    const queued = webhook.queue.find((each) => isSameItem(each, item));
    if (isWhole) Object.assign(webhook.told, today);
    if (isWhole && recap) webhook.told.recaps = remember(webhook.told.recaps, recap);
    if (!queued) continue;
    // One that changed while the message was on its way stays, for what is new in it.
    if (!isWhole || queued.at !== item.at) {
      if (item.kind !== "date") queued.sent = [...(queued.sent ?? []), ...keys];
      continue;
    }
    webhook.queue.splice(webhook.queue.indexOf(queued), 1);
    if (item.id && keys.length === 0 && !item.sent?.length)
      webhook.skipped = remember(webhook.skipped, item);
  }
}
