import type { MiddlewareHandler } from "hono";
import { readInputs } from "../../rules/core/inputs.ts";
import { readQuery } from "../requests.ts";

/** Refuses a query on a route that takes none, so that a mistyped option is never ignored. */
export const noQuery: MiddlewareHandler = ({ req }, next) => {
  readInputs({}, readQuery(req.url));
  return next();
};
