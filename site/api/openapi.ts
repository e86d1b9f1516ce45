import manifest from "../../package.json" with { type: "json" };
import { campaignReplyTypes, campaignSchemas } from "./campaign-schemas.ts";
import { campaignPaths } from "./campaigns.ts";
import { rulePaths, ruleReplyTypes, ruleSchemas } from "./rules.ts";
import { typeSchemas } from "./type-schemas.ts";

export const openapi = {
  openapi: "3.1.0",
  info: {
    title: "Candlemark",
    version: manifest.version,
    description: "Time and learning in tabletop role-playing games: rules and shared campaigns.",
    license: { name: "MIT", identifier: "MIT" },
  },
  servers: [{ url: "/" }],
  paths: { ...rulePaths, ...campaignPaths } as Record<string, object>,
  components: {
    schemas: {
      ...ruleSchemas,
      ...campaignSchemas,
      ...typeSchemas({ ...ruleReplyTypes, ...campaignReplyTypes }),
    },
    securitySchemes: {
      link: { type: "http", scheme: "bearer", description: "The key from a campaign's link" },
    },
  },
};
