import type { JSX } from "preact";
import { PUBLISHED_CALENDAR } from "../../../rules/links/published.ts";
import { Failure } from "../../components/Failure.tsx";
import { useCampaign } from "../kit/context.ts";
import { Section } from "../kit/layout.tsx";
import { useRequest } from "../kit/request.ts";

export function Publishing({ published }: { published: boolean }): JSX.Element {
  const { campaign } = useCampaign();
  const { run, error } = useRequest();
  const page = `${PUBLISHED_CALENDAR}?id=${campaign.access.id}`;
  return (
    <Section title="Publishing">
      <p>
        {published ? "Published: anyone can read" : "Publishing lets anyone read"} what a viewer
        sees, with no link, and the calendar can go in a blog post. Secrets stay out.
      </p>
      <div class="row">
        <button type="button" onClick={() => run(() => campaign.setPublished(!published))}>
          {published ? "Stop publishing" : "Publish"}
        </button>
        {published && (
          <>
            <a class="button quiet" href={page} target="_blank" rel="noreferrer">
              Public page
            </a>
            <a class="button quiet" href={`${page}#embed`} target="_blank" rel="noreferrer">
              Embed it
            </a>
          </>
        )}
      </div>
      <Failure error={error} />
    </Section>
  );
}
