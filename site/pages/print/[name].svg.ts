import type { APIRoute, GetStaticPaths } from "astro";
import { fromCatalog, fromDisk } from "../../sheets/node.ts";
import { previewOf } from "../../sheets/preview.ts";
import { type ReadyMade, readyJob, readyMade } from "../../sheets/ready-made.ts";

export const getStaticPaths: GetStaticPaths = () =>
  readyMade.map((made) => ({ params: { name: made.name }, props: { made } }));

/** The first page of a ready-made sheet, for its thumbnail. */
export const GET: APIRoute<{ made: ReadyMade }> = async ({ props }) => {
  const { pictures } = await previewOf(await readyJob(props.made, "a4", fromCatalog), fromDisk, 1);
  return new Response(pictures[0]?.svg, { headers: { "Content-Type": "image/svg+xml" } });
};
