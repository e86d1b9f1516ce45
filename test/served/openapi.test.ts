import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import createClient from "openapi-fetch";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";
import { expect, it, onTestFinished } from "vitest";
import { dist } from "../../cli/server.ts";
import { commands } from "../../rules/campaign/index.ts";
import { catalog } from "../../rules/catalog.ts";
import { sampleCampaign } from "../../rules/sample-campaign.ts";
import { typeSchemas } from "../../site/api/type-schemas.ts";
import { campaignApi } from "../support/campaign-api.ts";
import { standInOrigin } from "../support/discord.ts";
import { newChannel } from "../support/discord-channel.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const api = campaignApi((path, init) => fetch(server.url + path, init));
const text = readFileSync(join(dist, "site/openapi.json"), "utf8");
const { paths, components } = JSON.parse(text);

// A member that the file leaves out should fail here, though clients are to allow new ones.
const ajv = new Ajv2020({ strict: false }).addSchema(
  JSON.parse(text, (_, part) =>
    part?.properties && part.type === "object" ? { additionalProperties: false, ...part } : part,
  ),
  "openapi",
);

function expectDescribed(operation, status, body) {
  const { $ref } = operation.responses[status].content["application/json"].schema;
  const validate = ajv.getSchema(`openapi${$ref}`);
  expect(validate(body) || validate.errors, operation.operationId).toBe(true);
}

it("is valid, and every reference leads somewhere", async () => {
  const validator = new Validator();
  expect(await validator.validate(JSON.parse(text))).toEqual({ valid: true });
  expect(validator.resolveRefs().paths["/v1"]).toBeDefined();
});

it("makes a typed client that calls rules and campaigns", async () => {
  // Inside the project, where the compiler can find openapi-fetch.
  const folder = mkdtempSync(join(dist, "client-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "schema.ts"), astToString(await openapiTS(text)));
  const file = join(folder, "bot.ts");
  writeFileSync(
    file,
    `import type { Client } from "openapi-fetch";
    import type { paths } from "./schema.ts";

    export async function play(client: Client<paths>): Promise<[number, number, string[]]> {
      const query = { length: 16, condition: 50 };
      const time = await client.GET("/v1/tomes/reading-time", { params: { query } });
      // @ts-expect-error: a result has only its own members
      time.data!.result.gain;
      const body = { dice: "2d6", faces: [3, 4] };
      const dice = await client.POST("/v1/dice/odds/roll", { body });
      const { id, keys } = (await client.POST("/v1/campaigns", { body: { name: "Salt" } })).data!;
      const gm = { params: { path: { id } }, headers: { authorization: "Bearer " + keys.gm } };
      const note = { type: "note.add", title: "Eclipse" } as const;
      await client.POST("/v1/campaigns/{id}/commands", { ...gm, body: note });
      const { notes } = (await client.GET("/v1/campaigns/{id}", gm)).data!;
      return [time.data!.result.personalHours, dice.data!.result.total, notes.map((n) => n.title)];
    }`,
  );
  const options = { strict: true, noEmit: true, allowImportingTsExtensions: true, types: [] };
  const problems = ts.getPreEmitDiagnostics(ts.createProgram([file], options));
  expect(problems.map((each) => ts.flattenDiagnosticMessageText(each.messageText, " "))).toEqual(
    [],
  );
  const { play } = await import(file);
  expect(await play(createClient({ baseUrl: server.url }))).toEqual([24, 7, ["Eclipse"]]);
});

it.each(catalog)(
  "describes the inputs and replies of $id",
  async ({ id, inputs, example, roll }) => {
    expect(paths[`/v1/${id}`].get.parameters.map(({ name }) => name)).toEqual(Object.keys(inputs));
    for (const path of roll ? [`/v1/${id}`, `/v1/${id}/roll`] : [`/v1/${id}`]) {
      const seed = path.endsWith("/roll") ? "candle" : "";
      const reply = await fetch(
        `${server.url}${path}?${new URLSearchParams({ ...example, ...(seed && { seed }) })}`,
      );
      expectDescribed(paths[path].get, 200, await reply.json());
    }
  },
);

it("describes the index, and every command", async () => {
  expectDescribed(paths["/v1"].get, 200, await (await fetch(`${server.url}/v1`)).json());
  expect(Object.keys(components.schemas.Command.discriminator.mapping)).toEqual(
    Object.keys(commands),
  );
});

it("describes the sample campaign as each link sees it", async () => {
  const { gm, player, viewer } = await api.create(sampleCampaign.creation);
  const at = (path) => paths[`/v1/campaigns/{id}${path}`];
  expectDescribed(at("/commands").post, 200, await gm.send(sampleCampaign.commands));
  const advance = { type: "clock.advance", by: "3 days" };
  expectDescribed(at("/commands").post, 200, await gm.send(advance, "?preview=true"));
  for (const link of [gm, player, viewer]) {
    expectDescribed(at("").get, 200, await link.read());
    expectDescribed(at("/history").get, 200, await link.read("/history"));
  }
});

it.each(Object.keys(paths).filter((path) => /campaigns(?!.*live)/.test(path)))(
  "describes %s as it answers",
  async (template) => {
    for (const method of ["get", "post", "delete"]) {
      const { id, gm } = await api.create();
      await gm.send({ type: "place.add", name: "The ford", latitude: 12 });
      await gm.post("/discord", { address: (await newChannel(await standInOrigin())).address });
      await gm.post("/public");
      await expect
        .poll(async () => (await gm.get("/public")).status, { timeout: 20_000 })
        .toBe(200);
      const operation = paths[template][method];
      const path = template
        .replace("/v1/campaigns", "")
        .replace("{id}", id)
        .replace("{link}", "player")
        .replace(/search$/, "search?q=ford");
      const example = operation?.requestBody?.content["application/json"].example;
      const body = operation?.operationId === "importCampaign" ? await gm.read("/export") : example;
      const key = operation?.security.length === 0 ? undefined : gm.key;
      const { status, json } = await api.call(method.toUpperCase(), path, { key, body });
      if (operation) expectDescribed(operation, status, json);
      else expect(status).toBe(405);
    }
  },
);

it("derives a schema from an inferred, mapped type, and refuses one that is not there", () => {
  const fields = 'typeof import("./rules/tomes/spell.ts").default.inputs';
  const { Spell } = typeSchemas({ Spell: `import("./rules/core/field.ts").Input<${fields}>` });
  expect(Spell).toMatchObject({
    properties: { sanity: { type: "string" }, edition: { enum: [6, 7] }, int: { type: "number" } },
    required: ["sanity"],
  });
  expect(() => typeSchemas({ Gone: 'import("./rules/index.ts").Gone' })).toThrow("Gone");
});
