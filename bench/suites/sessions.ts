import { createCampaign, deltaOf, LocalCampaign } from "../../rules/campaign/index.ts";
import { many, word } from "../fresh.ts";
import { against, cpuOf, interleave, type Suite } from "../measure.ts";

/** Evenings of ten notes each, with shared recaps. A step reads the notes of its own day, so it has none. */
function campaignAfter(sessions: number): LocalCampaign {
  const campaign = new LocalCampaign(createCampaign({ name: word() }, word()), word());
  for (let number = 1; number <= sessions; number++) {
    campaign.send([
      { type: "session.start" },
      ...many(
        10,
        () => ({ type: "note.add", title: word(), date: "yesterday", secret: false }) as const,
      ),
      { type: "session.end" },
      { type: "session.edit", id: `Session ${number}`, shared: true },
    ]);
  }
  return campaign;
}

const suite: Suite = async (report) => {
  const step = (campaign: LocalCampaign): (() => Promise<number>) =>
    cpuOf(() => {
      const { change } = campaign.preview({ type: "clock.advance", by: "1 hour" });
      deltaOf(campaign.state, { role: "viewer" }, change);
    }, 500);
  const { few, all } = await interleave({
    few: step(campaignAfter(50)),
    all: step(campaignAfter(500)),
  });
  report({ name: "A step after 500 sessions / 50", atMost: 2, ...against(all, few) });
};

export default suite;
