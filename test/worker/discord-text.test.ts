import * as fc from "fast-check";
import { expect, it } from "vitest";
import { webhookAddress } from "../../worker/discord/address.ts";
import { literal, markdownLines, splitLine } from "../../worker/discord/text.ts";
import { TOKEN } from "../support/discord-channel.ts";

const ID = "100000000000000000";
const PATH = `/webhooks/${ID}/${TOKEN}`;

it.each([
  [`https://discord.com/api${PATH}`, ""],
  [`https://discordapp.com/api/v9${PATH}/?wait=false#x`, ""],
  [`https://CANARY.discord.com:443/api${PATH}`, ""],
  [`https://ptb.discord.com/api${PATH}?thread_id=${ID}&x=1`, `&thread_id=${ID}`],
])("rebuilds %s", (pasted, thread) => {
  expect(webhookAddress(pasted)).toBe(`https://discord.com/api/v10${PATH}?wait=true${thread}`);
});

it.each([
  `http://discord.com/api${PATH}`,
  `https://discord.com:8443/api${PATH}`,
  `https://discord.com.example/api${PATH}`,
  `https://notdiscord.com/api${PATH}`,
  `https://discord.com@other.example/api${PATH}`,
  `https://me@discord.com/api${PATH}`,
  `https://other.example/https://discord.com/api${PATH}`,
  `https://discord.com/api${PATH}/../../../users`,
  `https://discord.com/api${PATH}%2F..`,
  `https://discord.com/api${PATH}?thread_id=1%26x`,
  `https://discord.com/api/webhooks/${ID}`,
  "general",
])("refuses %s", (pasted) => {
  expect(() => webhookAddress(pasted)).toThrow("not the address of a Discord webhook");
});

const marked = fc.string({ unit: fc.constantFrom(..."\\*_`|<@#[]:/ -1.a🔔") });

it("escapes text so that it reads as it was typed", () => {
  fc.assert(
    fc.property(marked, (text) => {
      const sent = literal(text);
      expect(sent.replace(/\\./g, "")).not.toMatch(/[\\*_`|<#[\]]/);
      expect(sent.replace(/\\(.)|\u200b/g, "$1")).toBe(text.replace(/ +/g, " ").trim());
    }),
  );
});

it("cuts a line without losing any of it, or parting an escape or a character", () => {
  fc.assert(
    fc.property(marked.map(literal), fc.integer({ min: 3, max: 8 }), (line, most) => {
      const parts = splitLine(line, most);
      expect(parts.join("")).toBe(line);
      for (const part of parts) {
        expect(part.length <= most && part.isWellFormed()).toBe(true);
        expect(part.replace(/\\./g, "")).not.toContain("\\");
      }
    }),
  );
});

it("keeps a recap's Markdown, and not Discord's own", () => {
  const recap =
    "#### Day\n**Bold** \\* ||x|| @here <t:1> ![map](https://a.example)\n```\n*a*\n```\n-# b";
  expect(markdownLines(recap)).toEqual([
    "### Day",
    "**Bold** \\* \\||x\\|| @\u200bhere <\u200bt:1> [map](https://a.example)",
    "\\*a\\*",
    "\\-# b",
  ]);
});
