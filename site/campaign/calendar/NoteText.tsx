import type { JSX } from "preact";
import type { ListName } from "../../../rules/campaign/engine.ts";
import type { MarkdownText, MentionSpan } from "../../../rules/markdown/text.ts";
import { Markdown } from "../../components/Markdown.tsx";
import { useCampaign } from "../kit/context.ts";
import { pathToRow } from "../search/destinations.ts";

/** A note's text, in which each mention is a link to its thing. */
export function NoteText({ text, mentionSpans }: MarkdownText): JSX.Element {
  const { view, hrefTo } = useCampaign();
  const link = ({ list, id, name }: MentionSpan): JSX.Element => (
    <a href={hrefTo(pathToRow(view, list as ListName, id))}>{name}</a>
  );
  return (
    <div class="jotted">
      <Markdown {...{ text, mentionSpans }} mention={link} />
    </div>
  );
}
