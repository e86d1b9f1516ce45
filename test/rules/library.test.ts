import { expect, it } from "vitest";
import * as library from "../../rules/index.ts";

it("exports every rule in the catalog by a name of its own", () => {
  const exported = Object.values(library);
  expect(library.catalog.filter((rule) => !exported.includes(rule)).map(({ id }) => id)).toEqual(
    [],
  );
});
