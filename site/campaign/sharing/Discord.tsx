import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../rules/core/words.ts";
import { discordFields } from "../../../rules/sharing/inputs.ts";
import type { DiscordInput, DiscordStatus } from "../../../rules/sharing/protocol.ts";
import { useWeatherUnits } from "../../calendar/UnitsSwitch.tsx";
import { Failure } from "../../components/Failure.tsx";
import { FieldsControl } from "../../components/FieldsControl.tsx";
import { Confirm } from "../kit/Confirm.tsx";
import { useCampaign } from "../kit/context.ts";
import { DialogButton } from "../kit/Dialog.tsx";
import { Section } from "../kit/layout.tsx";
import { useRequest } from "../kit/request.ts";

const KINDS = ["date", "events", "recaps"] as const;

function DiscordForm({ status, close }: { status?: DiscordStatus; close(): void }): JSX.Element {
  const { campaign, view } = useCampaign();
  const { run, busy, error } = useRequest();
  const ownUnits = useWeatherUnits();
  const [edits, setEdits] = useState<DiscordInput>({});
  const { date = true, events = true, recaps = true, units = ownUnits } = status ?? {};
  const drafts = { address: "", date, events, recaps, units, ...edits };
  const { address, units: unitsField, ...kinds } = discordFields;
  const isConnected = status && status.state !== "stopped";
  const fields = {
    address: isConnected ? { ...address, help: "Leave it empty to keep the one in use." } : address,
    ...kinds,
    ...(view.systems.includes("almanac") && drafts.date && { units: unitsField }),
  };
  const save = (event: Event): void => {
    event.preventDefault();
    void run(() => campaign.setDiscord(drafts).then(close));
  };
  return (
    <form class="command" autocomplete="off" onSubmit={save}>
      <FieldsControl fields={fields} value={drafts} onChange={(next) => setEdits(next)} />
      <p class="faint">
        Anyone with the address can post to the channel, so it is never shown again.
      </p>
      <Failure error={error} />
      <div class="row">
        <button type="submit" class="primary" disabled={busy}>
          Save
        </button>
      </div>
    </form>
  );
}

function Progress({ status }: { status: DiscordStatus }): JSX.Element {
  const { state, failure, dropped, postedAt } = status;
  const chosen = KINDS.filter((kind) => status[kind]).map((kind) => discordFields[kind].label);
  const when =
    postedAt && new Date(postedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return (
    <div role="status">
      {state !== "stopped" && (
        <p>
          Posting: {chosen.join(", ").toLowerCase() || "nothing"}.{" "}
          {when ? `The last post went on ${when}.` : "Nothing has been posted yet."}{" "}
          {state === "waiting" && "A post is waiting to go."}
        </p>
      )}
      {(failure || dropped > 0) && (
        <p class="notice error">
          {failure}{" "}
          {dropped > 0 && `${plural(dropped, "post")} could not be sent. Try a test post.`} The
          campaign has lost nothing.
        </p>
      )}
    </div>
  );
}

export function Discord({ status }: { status?: DiscordStatus }): JSX.Element {
  const { campaign } = useCampaign();
  const { run, busy, error } = useRequest();
  const isConnected = status && status.state !== "stopped";
  return (
    <Section title="Discord">
      {status ? (
        <Progress status={status} />
      ) : (
        <p>
          Tell a channel the new date and weather, open events and recaps. Posts hold only what a
          viewer sees, and wait half a minute, so that you can undo a slip.
        </p>
      )}
      <div class="row">
        <DialogButton
          action={isConnected ? "Change…" : "Connect a channel…"}
          title="Post to Discord"
        >
          {(close) => <DiscordForm status={status} close={close} />}
        </DialogButton>
        {isConnected && (
          <button type="button" disabled={busy} onClick={() => run(() => campaign.testDiscord())}>
            Send a test post
          </button>
        )}
        {status && (
          <Confirm
            action="Disconnect"
            title="Stop posting to Discord?"
            onConfirm={() => campaign.removeDiscord()}
          >
            The address is forgotten, and posts that are waiting do not go. Those already in the
            channel stay.
          </Confirm>
        )}
      </div>
      <Failure error={error} />
    </Section>
  );
}
