// A later version's declarations, on what this one stored.
import { expect, onTestFinished, test } from "vitest";
import {
  fromSnapshot,
  fromStored,
  GM_ONLY,
  LocalCampaign,
  readState,
  schema,
  snapshotOf,
  stored,
} from "../../../rules/campaign/index.ts";
import { groupField } from "../../../rules/core/collections.ts";
import { optional } from "../../../rules/core/field.ts";
import { wholeField } from "../../../rules/core/scalars.ts";
import { asJson, givenSample, links, rowsOf } from "../../support/campaign.ts";

/** A campaign with a hidden date, a removal and a player's change, as it is stored. */
function storedCampaign() {
  const campaign = givenSample();
  campaign.send([
    { type: "journey.depart", world: "muspel", characters: "Tamsin Reed" },
    { type: "journey.return", homeTime: "200 days" },
    { type: "activity.add", character: "Brother Odo", text: "Mending nets", takes: "1 day" },
  ]);
  const { change: removal } = campaign.send({ type: "character.remove", id: "Brother Odo" });
  campaign.send({ type: "note.add", title: "Fog" }, links.player);
  const changes = [...campaign.changes.values()];
  return asJson({ snapshot: snapshotOf(campaign.state), rows: rowsOf(campaign), changes, removal });
}

function wake({ snapshot, changes }) {
  const campaign = new LocalCampaign(fromSnapshot(snapshot), "woken");
  for (const change of changes) campaign.changes.set(change.id, fromStored(change));
  return campaign;
}

const luck = wholeField({ label: "Luck", min: 0, max: 9, default: 7 });
const characters = schema.tables.get("characters");
const magus = groupField({ ...characters.fields.magus.control.fields, luck }, { label: "Magus" });
const sheets = (state) => state.all("characters").flatMap((each) => each.magus ?? []);
const tasks = (state) =>
  state
    .all("schedules")
    .flatMap(({ activities }) => activities.filter(({ kind }) => kind === "other"));

test.each([
  ["a character", characters, { luck }, (state) => state.all("characters")],
  ["a note", schema.tables.get("notes"), { luck }, (state) => state.all("notes")],
  ["a sheet", characters, { magus: optional(magus) }, sheets],
  ["an activity", schema.activities.other, { luck }, tasks],
])(
  "a new field of %s has its default on waking, on import and after an undo",
  (_, declaration, added, valuesIn) => {
    const [old, { fields }] = [storedCampaign(), declaration];
    declaration.fields = { ...fields, ...added };
    onTestFinished(() => void Object.assign(declaration, { fields }));
    const campaign = wake(old);
    expect(rowsOf({ state: readState(old.rows) })).toEqual(rowsOf(campaign));
    campaign.send({ type: "undo" }, links.player);
    campaign.send({ type: "undo", of: old.removal });
    expect(new Set(valuesIn(campaign.state).map((each) => each.luck))).toEqual(new Set([7]));
    expect(rowsOf({ state: readState(asJson(rowsOf(campaign))) })).toEqual(rowsOf(campaign));
  },
);

test("a new table of one row starts with that row", () => {
  const old = storedCampaign();
  const fields = { id: stored.id, height: stored.count };
  schema.tables.set("tide", { name: "tide", ...GM_ONLY, fields, initial: { height: 3 } });
  onTestFinished(() => void schema.tables.delete("tide"));
  const campaign = wake(old);
  campaign.send({ type: "undo", of: old.removal });
  for (const state of [campaign.state, readState(old.rows)])
    expect(state.all("tide")).toEqual([{ id: "only", height: 3 }]);
});
