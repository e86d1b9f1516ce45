import { expect, it } from "vitest";
import { commands } from "../../../rules/campaign/index.ts";
import { campaignPaths, campaignSchemas } from "../../../site/api/campaigns.ts";
import { note } from "../../support/campaign-api.ts";
import { api, pass, useStoppedClock } from "./harness.ts";

useStoppedClock();

const METHODS = ["get", "post", "delete"];
const schemaAt = ({ $ref }) => campaignSchemas[$ref.split("/").at(-1)];

it.each(Object.keys(campaignPaths))("describes %s as it answers", async (template) => {
  for (const method of METHODS) {
    const { id, gm } = await api.create();
    await gm.send(note("Fog"));
    await gm.post("/public");
    await pass(id);
    const operation = campaignPaths[template][method];
    const path = template
      .replace("/v1/campaigns", "")
      .replace("{id}", id)
      .replace("{link}", "player");
    const example = operation?.requestBody?.content["application/json"].example;
    const body = operation?.operationId === "importCampaign" ? await gm.read("/export") : example;
    const key = operation?.security.length === 0 ? undefined : gm.key;
    const { status, json } = await api.call(method.toUpperCase(), path, { key, body });
    if (!operation || path.endsWith("/live")) {
      expect(status).toBe(operation ? 400 : 405);
      continue;
    }
    expect(status).toBeLessThan(300);
    const { required, properties } = schemaAt(
      operation.responses[status].content["application/json"].schema,
    );
    expect(Object.keys(json)).toEqual(expect.arrayContaining(required));
    expect(Object.keys(properties)).toEqual(expect.arrayContaining(Object.keys(json)));
  }
});

it("describes every command", () => {
  const types = campaignSchemas.Command.oneOf.map((each) => schemaAt(each).properties.type.const);
  expect(types).toEqual(Object.keys(commands));
});
