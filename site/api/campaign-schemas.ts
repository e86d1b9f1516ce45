import { commands, creationFields } from "../../rules/campaign/index.ts";
import { lists } from "../../rules/campaign/views/lists.ts";
import { linkEditFields, linkFields } from "../../rules/sharing/inputs.ts";
import { fieldsSchema } from "./field-schema.ts";

export function ref(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

/** A name that ends in `?` is optional. */
function shape(members: Record<string, object>, description?: string): object {
  const entries = Object.entries(members);
  return {
    type: "object",
    description,
    properties: Object.fromEntries(entries.map(([name, each]) => [name.replace("?", ""), each])),
    required: Object.keys(members).filter((name) => !name.endsWith("?")),
  };
}

const text = (description?: string): object => ({ type: "string", description });
const flag = (description?: string): object => ({ type: "boolean", description });
const list = (items: object, description?: string): object => ({
  type: "array",
  items,
  description,
});
const revision = {
  type: "integer",
  description: "Moves only when this link's view or history does",
};

const commandSchemas = Object.values(commands).map(({ type, about, role, fields }) => {
  const { properties, required = [], ...rest } = fieldsSchema(fields);
  const schema = {
    ...rest,
    title: type,
    description: `${about} ${role === "gm" ? "For a GM." : "For a GM or a player."}`,
    properties: { type: { const: type }, ...properties },
    required: ["type", ...required],
  };
  const name = `${type.replace(/(?:^|\W)(\w)/g, (_, first) => first.toUpperCase())}Command`;
  return { type, name, schema };
});

const link = {
  id: text(),
  role: { enum: ["gm", "player", "viewer"] },
  name: text(),
  characters: list(text(), "The characters of a personal link"),
};

const lines = list(
  shape({
    text: text(),
    "date?": text(),
    "secret?": flag("Players do not read this line"),
    "rolls?": list({ type: "object" }),
  }),
);

const result = {
  revision,
  change: text("What `undo` takes as `of`"),
  made: list(shape({ command: { type: "integer" }, kind: text(), id: text() }), "What was added"),
  date: text("The campaign's date, as this link believes it"),
  lines,
  "stopped?": { enum: ["note", "throw", "limit"], description: "Why the clock stopped short" },
};

const view = {
  role: link.role,
  name: text(),
  systems: list(text()),
  themes: list(text()),
  botchDice: { type: "integer" },
  ripVanWinkle: { type: ["boolean", "null"] },
  calendar: { type: "object", description: "The calendar's definition" },
  today: { type: "object", description: "The day, with its season, moons and sign" },
  clock: shape({
    time: { type: "integer", description: "Seconds since the start of day 0" },
    text: text(),
    believed: flag("The date is the travellers' reckoning, and may be wrong"),
    "goal?": text("Where an advance that stopped short was going"),
  }),
  scene: { type: "object" },
  tables: { type: ["object", "null"], description: "The GM's random tables" },
  ...Object.fromEntries(lists.map((name) => [name, list(shape({ id: text() }))])),
  notes: list(
    shape({
      id: text(),
      title: text(),
      "text?": text(),
      date: text(),
      day: { type: "integer" },
      secret: flag(),
    }),
  ),
};

export const campaignSchemas: Record<string, object> = {
  NewCampaign: fieldsSchema(creationFields),
  CreatedCampaign: shape({
    id: text(),
    revision,
    keys: shape({ gm: text(), player: text(), viewer: text() }, "Shown this once"),
  }),
  CampaignView: shape(
    { revision, link: ref("Link"), ...view },
    "All that this link may see. The `View` type of the package gives each list's members.",
  ),
  PublishedView: shape(view, "What a viewer's link sees"),
  Command: {
    oneOf: commandSchemas.map(({ name }) => ref(name)),
    discriminator: {
      propertyName: "type",
      mapping: Object.fromEntries(commandSchemas.map(({ type, name }) => [type, ref(name).$ref])),
    },
  },
  ...Object.fromEntries(commandSchemas.map(({ name, schema }) => [name, schema])),
  Receipt: shape({ ...result, "expect?": text("From a preview: send it with the commit") }),
  HistoryPage: shape({
    entries: list(
      shape({
        id: text(),
        at: { type: "string", format: "date-time" },
        by: text(),
        date: text(),
        lines,
        canUndo: flag(),
        "undone?": flag(),
        "undoes?": text(),
      }),
      "Newest first",
    ),
    "next?": text("Send it as `before` for the next page"),
  }),
  CampaignFile: shape(
    { format: { const: 1 }, campaign: { type: "object" }, history: list({ type: "object" }) },
    "A whole campaign, with its secrets and without its keys",
  ),
  Link: shape(link),
  NewLink: fieldsSchema(linkFields),
  LinkEdit: fieldsSchema(linkEditFields),
  CreatedLink: shape({ ...link, key: text("Shown this once") }),
  Sharing: shape({
    links: list(ref("Link")),
    published: flag(),
    savedAt: { type: ["string", "null"], description: "When KV last took a copy" },
    save: { enum: ["saved", "waiting", "failing"] },
    bytes: { type: "integer", description: "At least the size of an export" },
    byteLimit: { type: "integer" },
  }),
  DeletedCampaign: shape({ deleted: { const: true } }),
};
