import { test } from "vitest";
import { given, links } from "../../support/campaign.ts";
import { evenings } from "../../support/evenings.ts";

test.each(evenings)("$name", async ({ creation, play }) => {
  const campaign = given([], creation);
  await play({
    send: async (commands, role = "gm") => campaign.send(commands, links[role]),
    preview: async (commands) => campaign.preview(commands).result,
    view: async (role = "gm") => campaign.view(links[role]),
  });
});
