import { groupFields } from "../../core/collections.ts";
import type { Field } from "../../core/field.ts";
import { commaColumn } from "../../files/tables/lists.ts";
import { defineCsv } from "../../files/tables/table.ts";
import { adventurerField } from "./index.ts";

const { int, ...fields } = groupFields(adventurerField);

export default defineCsv({
  sheet: {
    name: "adventurer",
    field: adventurerField,
    columns: { ...fields, roles: commaColumn(fields.roles), adventurerInt: int as Field<unknown> },
    aliases: {
      roles: "role",
      str: "strength",
      dex: "dexterity",
      con: "constitution",
      wis: "wisdom",
      cha: "charisma",
      armour: "armor",
    },
    shared: { adventurerInt: "int" },
    vague: ["str", "dex", "con", "might", "will", "armour", "fatigue"],
    hint: "a level for an adventurer",
  },
});
