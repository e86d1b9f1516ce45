import { exports } from "cloudflare:workers";

export function ask(path, init = {}) {
  return exports.default.fetch(`https://candlemark.test${path}`, init);
}

export const askBy = {
  GET: (route, input) => ask(`/v1/${route}?${new URLSearchParams(input)}`),
  POST: (route, input) => ask(`/v1/${route}`, { method: "POST", body: JSON.stringify(input) }),
};
