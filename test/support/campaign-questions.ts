// Searches and journal queries made from what the GM knows, secrets included.
import { listsOf, schema, wholeJournal } from "../../rules/campaign/index.ts";
import { wordsOf } from "../../rules/campaign/search/text.ts";
import { Refusal } from "../../rules/core/refusal.ts";

/** About `count` of some items, evenly spread. */
const some = (items, count) => items.filter((_, at) => at % Math.ceil(items.length / count) === 0);

/** Each is a route and its query. Words and ids that only some of the campaigns have come first. */
export function questionsFor(campaigns, count = 4) {
  const each = campaigns.map((campaign) => {
    const view = campaign.view();
    const rows = listsOf(schema).flatMap((list) => view[list]);
    const lines = campaign.history().flatMap((entry) => entry.lines);
    const texts = [
      ...rows.flatMap(({ title, name, text, note }) => [title, name, text, note]),
      ...lines.map(({ text }) => text),
    ];
    const items = wholeJournal(campaign.source, { role: "gm" });
    return {
      words: new Set(wordsOf(texts.join(" "))),
      ids: new Set(rows.map(({ id }) => id)),
      cursors: new Set(items.map(({ id }) => id)),
      sessions: new Set(view.sessions?.map(({ id }) => id)),
    };
  });
  function chosen(part) {
    const all = [...new Set(each.flatMap((known) => [...known[part]]))];
    const telling = all.filter((one) => !each.every((known) => known[part].has(one)));
    return [...some(telling, count), ...some(all, count)];
  }
  return [
    ...["a", "the n", "zebra"].map((q) => ["search", { q, limit: 7 }]),
    ...chosen("words").map((q) => ["search", { q }]),
    ["journal", { limit: 200 }],
    ["journal", { from: "30 days ago", to: "today", bookkeeping: false }],
    ["journal", { kind: "study", order: "oldest", limit: 5 }],
    ...chosen("ids").map((about) => ["journal", { about }]),
    ...chosen("sessions").map((session) => ["journal", { session }]),
    ...chosen("cursors").map((after, at) => [
      "journal",
      { after, limit: 5, order: at % 2 ? "oldest" : "newest" },
    ]),
  ];
}

/** The answer of a campaign in memory, or the code of its refusal. */
export function answerOf(campaign, route, query, viewer) {
  try {
    return campaign[route](query, viewer);
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code };
    throw error;
  }
}
