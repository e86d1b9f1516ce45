import type { APIRoute, GetStaticPaths } from "astro";
import { describeMissing } from "../../sheets/font-coverage.ts";
import { fromCatalog, fromDisk } from "../../sheets/node.ts";
import { printPdf } from "../../sheets/pdf/print.ts";
import { type ReadyMade, readyJob, readyMade } from "../../sheets/ready-made.ts";

export const getStaticPaths: GetStaticPaths = () =>
  readyMade.flatMap((made) => [
    { params: { name: made.name }, props: { made, paper: "a4" } },
    { params: { name: `${made.name}-letter` }, props: { made, paper: "letter" } },
  ]);

export const GET: APIRoute<{ made: ReadyMade; paper: string }> = async ({ props }) => {
  const job = await readyJob(props.made, props.paper, fromCatalog);
  const { bytes, missing } = await printPdf(job, fromDisk);
  if (missing.length > 0) throw new Error(describeMissing(missing));
  return new Response(bytes.slice(), { headers: { "Content-Type": "application/pdf" } });
};
