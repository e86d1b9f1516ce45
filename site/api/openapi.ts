import manifest from "../../package.json" with { type: "json" };
import { campaignPaths, campaignSchemas } from "./campaigns.ts";
import { rulePaths, ruleSchemas } from "./rules.ts";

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
    schemas: { ...ruleSchemas, ...campaignSchemas },
    securitySchemes: {
      link: { type: "http", scheme: "bearer", description: "The key from a campaign's link" },
    },
  },
};
