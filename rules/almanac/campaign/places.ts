import {
  add,
  canSee,
  defineCommand,
  defineEdit,
  defineRemove,
  defineTable,
  type Entity,
  find,
  GM_ONLY,
  type InputsOf,
  labelFields,
  log,
  nameField,
  ONLY,
  type Sight,
  sameName,
  say,
  secretField,
  stored,
  type Transaction,
  the,
  thingField,
  titled,
  unlessSecret,
  type ViewRow,
} from "../../campaign/engine.ts";
import { optional } from "../../core/field.ts";
import { quote, Refusal } from "../../core/refusal.ts";
import { nearestOffset, placeFields } from "../place.ts";

const MOST_PLACES = 500;

const inputs = { name: nameField("Name"), ...placeFields, secret: secretField(false) };

const fields = {
  /** `shift` is added to a day's number to draw its weather, and `redrawn` counts fresh starts. */
  places: {
    id: stored.id,
    ...inputs,
    dice: stored.dice,
    shift: stored.day,
    redrawn: optional(stored.count),
  },
  /** One row, for as long as the party is somewhere. */
  whereabouts: { id: stored.id, place: stored.id },
};

export type Place = Entity<"places">;
export type PlaceView = ViewRow<typeof places>;

type Own = typeof placeCommands;

declare module "../../campaign/types.ts" {
  interface StoredRows extends InputsOf<typeof fields> {}
  interface Lists {
    places: PlaceView;
  }
  interface Commands extends Own {}
}

const places = defineTable("places", {
  fields: fields.places,
  noun: "place",
  nameOf: (place) => place.name,
  visible: unlessSecret,
  public: ["id", "name", "latitude", "longitude", "utcOffset", "climate"],
  whileHidden: "current",
  view: ({ dice: _dice, shift: _shift, redrawn: _redrawn, ...place }) => place,
  reads: [],
  // Today keeps its weather, and no day that players have seen comes round again.
  redate: ({ shift, redrawn = 0 }, dates, today) =>
    today === undefined ? { redrawn: redrawn + 1 } : { shift: shift + today - dates.day(today) },
  limit: {
    max: MOST_PLACES,
    group: () => "",
    reason: `A campaign has at most ${MOST_PLACES} places.`,
    fix: "Remove one first.",
  },
});

export const placeTables = [
  places,
  defineTable("whereabouts", {
    ...GM_ONLY,
    fields: fields.whereabouts,
    needs: { place: "places" },
  }),
];

/** Where the party is, if the almanac is in use and the viewer may know. */
export function presentPlace(sight: Sight): Place | undefined {
  const { tables } = sight;
  const id = tables.get("whereabouts", ONLY)?.place;
  const isKnown =
    canSee(sight, "places", id) && the(tables, "settings").systems.includes("almanac");
  return isKnown ? tables.get("places", id) : undefined;
}

function checkUnused(tx: Transaction, name: string, id?: string): void {
  if (!tx.all("places").some((each) => each.id !== id && sameName(each.name, name))) return;
  const reason = `There is already a place called ${quote(name)}.`;
  throw new Refusal("bad-input", "name", reason, "Edit that one, or give another name.");
}

export const placeCommands = {
  "place.add": defineCommand({
    about: "Adds a place. If the party is nowhere and the place is not secret, they are there.",
    bulk: true,
    fields: {
      ...inputs,
      longitude: { ...inputs.longitude, default: 0 },
      utcOffset: optional(inputs.utcOffset),
      ...labelFields,
    },
    decide({ as: _, ...given }, tx) {
      const place = { ...given, utcOffset: given.utcOffset ?? nearestOffset(given.longitude) };
      checkUnused(tx, place.name);
      const id = add(tx, "places", { id: tx.newId(), ...place, dice: place.name, shift: 0 });
      if (!place.secret && !presentPlace(tx.gmSight))
        tx.put("whereabouts", { id: ONLY, place: id });
      return id;
    },
  }),

  "place.edit": defineEdit(
    "places",
    inputs,
    { about: "Changes or reveals a place." },
    (tx, { id }, changes) => {
      if (changes.name !== undefined) checkUnused(tx, changes.name, id);
      tx.update("places", id, changes);
    },
  ),

  "place.remove": defineRemove("places", { about: "Removes a place, and its overruled weather." }),

  "place.visit": defineCommand({
    about: "Puts the party at a place, and reveals it. No time passes.",
    fields: { id: thingField("places", "Place") },
    decide({ id: typed }, tx) {
      const { id, secret } = find(tx, "places", typed, "id");
      if (secret) tx.update("places", id, { secret: false });
      tx.put("whereabouts", { id: ONLY, place: id });
      const place = titled("places", id);
      log(tx, "place.visited", place, say`The party is at ${place}.`);
    },
  }),
};
