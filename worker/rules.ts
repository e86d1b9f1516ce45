import date from "../rules/calendar/date.ts";
import month from "../rules/calendar/month.ts";
import { presets } from "../rules/calendar/presets.ts";
import { type Given, nearestName } from "../rules/core/inputs.ts";
import { Refusal } from "../rules/core/refusal.ts";
import { type AnyRule, answer, roll } from "../rules/core/rule.ts";
import { type Source, sourceOf } from "../rules/core/systems.ts";
import odds from "../rules/dice/odds.ts";
import { lightRules } from "../rules/light-rules.ts";
import { heavyRolls, heavyRules } from "./heavy-rules.ts";
import { Problem } from "./replies.ts";
import { parseInputs, readQuery, readText } from "./requests.ts";

const RULE_BODY_BYTES = 131_072;

// Headers cost about as much as a rule does, so a reply has only three, parsed once.
function headers(cache: string): ResponseInit {
  return {
    headers: new Headers({
      "content-type": "application/json",
      "access-control-allow-origin": "*",
      "cache-control": cache,
    }),
  };
}

const REPEATABLE = headers("public, max-age=86400");
const ONCE = headers("no-store");

function freshSeed(): string {
  return crypto.randomUUID().slice(-12);
}

function answerReply(rule: AnyRule, given: Given): Response {
  if (rule.roll && (given.seed ?? given.faces) !== undefined) {
    const field = given.seed === undefined ? "faces" : "seed";
    throw new Refusal("unknown-input", field, "An answer has no dice.", `Ask /v1/${rule.id}/roll.`);
  }
  return new Response(JSON.stringify(answer(rule, given)), REPEATABLE);
}

function rollReply(rule: AnyRule, given: Given): Response {
  return new Response(JSON.stringify(roll(rule, given, freshSeed)), given.seed ? REPEATABLE : ONCE);
}

/** A POST's inputs: its JSON, and any in the address, which must not go unread. */
async function readPost(request: Request): Promise<Given> {
  const text = await readText(request, RULE_BODY_BYTES);
  const query = request.url.includes("?") ? readQuery(request.url) : undefined;
  const body = query && text === "" ? {} : parseInputs(text);
  if (!query) return body;
  const twice = Object.keys(query).find((name) => Object.hasOwn(body, name));
  if (twice === undefined) return { ...query, ...body };
  throw new Refusal("bad-input", twice, "It is in both the address and the body.", "Give it once.");
}

export interface RuleIndex {
  readonly openapi: string;
  readonly rules: readonly (Pick<AnyRule, "id" | "title" | "about"> & {
    readonly source?: Source;
    readonly rolls: boolean;
    /** An address that answers. */
    readonly example: string;
  })[];
}

function index(origin: string, catalog: readonly AnyRule[]): RuleIndex {
  return {
    openapi: `${origin}/openapi.json`,
    rules: catalog.map(({ id, title, about, source, example, roll: rolls }) => ({
      id,
      title,
      about,
      source: sourceOf({ id, source }),
      rolls: rolls !== undefined,
      example: `${origin}/v1/${id}?${new URLSearchParams(example as Record<string, string>)}`,
    })),
  };
}

interface Route {
  readonly rule: AnyRule;
  reply(rule: AnyRule, given: Given): Response;
}

// A map, because registering each of these with the router would slow every new isolate.
const routes = new Map<string, Route>();
function addRoutes(rule: AnyRule): void {
  routes.set(`/v1/${rule.id}`, { rule, reply: answerReply });
  if (rule.roll) routes.set(`/v1/${rule.id}/roll`, { rule, reply: rollReply });
}

lightRules.forEach(addRoutes);

// Start-up is outside any request's CPU limit, so V8 compiles here what most rules are made of.
answer(date, { ...date.example, calendar: presets.sajavedra });
answer(month, { ...month.example, calendar: presets.harptos });
answer(odds, odds.example);

export async function indexReply(url: string): Promise<Response> {
  const { catalog } = await import("../rules/catalog.ts");
  return Response.json(index(new URL(url).origin, catalog), REPEATABLE);
}

/** For a path that no light rule has. */
async function lateReply(request: Request, path: string): Promise<Response> {
  const load = heavyRules.get(path.slice("/v1/".length).replace(/\/roll$/, ""));
  if (load) addRoutes((await load()).default);
  if (routes.has(path)) return ruleReply(request, path);
  const nearest = nearestName(path, [
    ...routes.keys(),
    ...[...heavyRules.keys()].map((id) => `/v1/${id}`),
    ...heavyRolls.map((id) => `/v1/${id}/roll`),
  ]);
  const hint = nearest ? `Try ${nearest}, or` : "Ask";
  throw new Problem(404, `Nothing answers at this address. ${hint} /v1 for every rule.`);
}

export function ruleReply(request: Request, path: string): Response | Promise<Response> {
  const route = routes.get(path);
  if (!route) return lateReply(request, path);
  const { rule, reply } = route;
  const { method } = request;
  if (method === "GET" || method === "HEAD") return reply(rule, readQuery(request.url));
  if (method === "POST") return readPost(request).then((given) => reply(rule, given));
  throw new Problem(405, "Use GET or POST.", { allow: "GET, POST" });
}
