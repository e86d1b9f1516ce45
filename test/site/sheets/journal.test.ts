import { expect, test } from "vitest";
import { readInputs } from "../../../rules/core/inputs.ts";
import { fromDisk } from "../../../site/sheets/node.ts";
import { optionFields } from "../../../site/sheets/options.ts";
import { printPdf } from "../../../site/sheets/pdf/print.ts";
import { layOutRecovery } from "../../../site/sheets/recovery.ts";
import { checkPdf, describeWithPdfTools, infoOf, qrCodeOf, textOf } from "../../support/pdf.ts";
import { playedCampaign } from "../../support/played-campaign.ts";
import { campaignWith, exportOf, jobOf, linesIn, pagesOf } from "../../support/sheets.ts";

async function bookOf(campaign, options) {
  const pages = await pagesOf(await jobOf("journal", [exportOf(campaign)], options));
  return pages.map(({ marks }) =>
    linesIn(marks)
      .map(({ text }) => text)
      .join(" "),
  );
}

test("the players' book has a title page, numbered chapters and contents", async () => {
  const pages = await bookOf(playedCampaign());
  expect(pages).toEqual([
    expect.stringContaining("Tuesdays"),
    expect.stringMatching(/The wreck 2$/),
    expect.stringMatching(
      /Drowned Bell.*They found the bell\..*Jack Vane met someone by night\..*A quiet week 3$/,
    ),
    expect.stringMatching(/Session 2.*An old letter 4$/),
    expect.stringMatching(
      /Contents .*2 Session 1: The Drowned Bell 3 17 January 1925 3 Session 2 4 5$/,
    ),
  ]);
  expect(pages.join()).not.toMatch(/ZEBRA|Added the|\*/);
});

test("the GM's has the secrets, and dates choose a part", async () => {
  const whole = (await bookOf(playedCampaign(), { audience: "gm" })).join();
  expect(whole).toMatch(/ZEBRA plot.*secret.*ZEBRA draft This recap has not been shared/);
  const part = (await bookOf(playedCampaign(), { from: "1925-01-11", to: "1925-01-18" })).join();
  expect(part).toMatch(/At the harbour.*A quiet week/);
  expect(part).not.toMatch(/The wreck|Session 2/);
});

test("a long note runs on to its last word, and a journal past the limit is refused", async () => {
  const note = {
    type: "note.add",
    title: "Long",
    text: `${"word ".repeat(3990)}ZZEND`,
    secret: false,
  };
  const campaign = campaignWith([note]);
  expect((await bookOf(campaign)).at(-1)).toContain("ZZEND");
  for (const _ of [1, 2, 3]) campaign.send(Array(140).fill(note));
  await expect(bookOf(campaign)).rejects.toThrow(/more than 8,000,000 characters/);
});

test("another kind of file is refused", async () => {
  await expect(jobOf("journal", ["title\nA"])).rejects.toThrow("not a campaign's export");
});

describeWithPdfTools("the recovery sheet", () => {
  const link = `/campaign/#${"0123456789ab".repeat(2)}.${"fedcba9876543210".repeat(2)}`;
  test.each([
    ["a4", "Tuesdays", "http://127.0.0.1:8787"],
    ["letter", "死霊秘法 W".repeat(33), `https://${"candlemark.".repeat(6)}example.org`],
  ])("is one page of %s whose code and text give the link", async (paper, name, origin) => {
    const options = readInputs(optionFields, { paper });
    const { bytes } = await printPdf(() => layOutRecovery(name, origin + link, options), fromDisk);
    checkPdf(bytes);
    expect(infoOf(bytes).pages).toBe(1);
    expect(qrCodeOf(bytes)).toBe(origin + link);
    expect(textOf(bytes)).toContain(origin + link);
  });
});
