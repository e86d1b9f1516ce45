import { expect, test } from "vitest";
import { campaignWith, exportOf, jobOf, linesIn, pagesOf } from "../../support/sheets.ts";

test("a calendar prints a note's words without their marks, and no secret name", async () => {
  const text =
    "**Bring** @Jack and @Crane\n\n3. [a map](https://example.com)\n\n|A|B|\n|-|-|\n|c|d|";
  const campaign = campaignWith([
    { type: "character.add", name: "Jack" },
    { type: "character.add", name: "Crane", secret: true },
    { type: "note.add", title: "Log", text, secret: false },
  ]);
  const pages = await pagesOf(await jobOf("calendar", [exportOf(campaign)], { layout: "year" }));
  const lines = pages.flatMap(({ marks }) => linesIn(marks)).map(({ text }) => text);
  expect(lines).toEqual(
    expect.arrayContaining(["Bring Jack and someone", "3.", "a map (https://example.com)", "d"]),
  );
  expect(lines.join()).not.toMatch(/Crane|[*@|]/);
});
