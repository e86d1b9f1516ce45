import type { JSX } from "preact";
import type { MarkdownText, MentionSpan } from "../../../rules/markdown/text.ts";
import { Markdown } from "../../components/Markdown.tsx";
import { useCampaign } from "../kit/context.ts";

const TABS: Readonly<Record<string, string>> = { characters: "characters", tomes: "tomes" };

/** A note's text, in which each mention is a link to its thing. */
export function NoteText({ text, mentionSpans }: MarkdownText): JSX.Element {
  const { hrefTo } = useCampaign();
  const link = ({ list, id, name }: MentionSpan): JSX.Element => (
    <a href={hrefTo(`${TABS[list] ?? "calendar"}/${id}`)}>{name}</a>
  );
  return (
    <div class="jotted">
      <Markdown {...{ text, mentionSpans }} mention={link} />
    </div>
  );
}
