import { openapi } from "../api/openapi.ts";

export function GET(): Response {
  return Response.json(openapi);
}
