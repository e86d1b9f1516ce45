import { optional } from "../../core/field.ts";
import { flagField, wholeField } from "../../core/scalars.ts";
import { bookField } from "../../study/book.ts";
import { scoreFields } from "../../study/score.ts";
import { languageNameField } from "../../tomes/languages.ts";
import { nameField, proseField, secretField } from "./common.ts";

export const bookFields = {
  title: nameField("Title"),
  subject: nameField("Subject", "The Art or Knowledge, such as Vim."),
  kind: { ...scoreFields.kind, label: "Kind" },
  levels: bookField({ label: "Levels" }),
  language: { ...languageNameField, default: "Latin" },
  author: optional(nameField("Author")),
  incomprehensible: flagField({ label: "Its author is Incomprehensible" }),
  glossLimit: optional(wholeField({ label: "Most glosses", min: 0, max: 1000 })),
  note: proseField("Storyguide's note"),
  secret: secretField(true),
};
