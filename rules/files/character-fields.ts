import { withSheets } from "../campaign/engine.ts";
import { adventurerField } from "../characters/campaign/index.ts";
import { optional } from "../core/field.ts";
import { magusField } from "../study/campaign/fields.ts";
import { investigatorField } from "../tomes/campaign/fields.ts";

export const characterFields = withSheets({
  investigator: optional(investigatorField),
  magus: optional(magusField),
  adventurer: optional(adventurerField),
});
