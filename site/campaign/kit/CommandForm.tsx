import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { same } from "../../../rules/campaign/same.ts";
import { type Given, readInputs } from "../../../rules/core/inputs.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import { attempt } from "../../components/drafts.ts";
import { FieldsControl } from "../../components/FieldsControl.tsx";
import { CampaignError } from "../client/index.ts";
import { Act } from "./buttons.tsx";
import { controls } from "./controls.tsx";
import { useDraft } from "./draft.ts";
import { DICE, type Form } from "./form.ts";
import { commandsOf, drawnFields, picked, startingValues } from "./form-inputs.ts";
import { Foreseen, Rivals } from "./form-notices.tsx";
import { usePreview } from "./preview.ts";
import { useSeat } from "./seat.ts";

type Fault = Pick<Refusal, "field" | "reason" | "fix">;

/** The forms on their way to the server, which may have been closed and opened again since. */
const underWay = new Map<string, Promise<void>>();

function faultOf(error: Error): Fault {
  if (error instanceof Refusal) return error;
  // In a batch, the field follows the command's number.
  const field = (error instanceof CampaignError && error.field?.replace(/^\d+\.?/, "")) || "";
  return { field, reason: error.message, fix: "" };
}

export function CommandForm({ form, onDone }: { form: Form; onDone?(): void }): JSX.Element {
  const { campaign, snapshot, view, isGm, tell } = useSeat();
  const draft = useDraft(form);
  const [error, setError] = useState<Error>();
  const [rivals, setRivals] = useState<Given>();
  const [, redraw] = useState({});
  const element = useRef<HTMLFormElement>(null);

  const drawn = drawnFields(form, view);
  const dice = picked(drawn, DICE);
  const fields = picked(
    drawn,
    Object.keys(drawn).filter((name) => !DICE.includes(name)),
  );
  const current = form.current?.(view) as Given | undefined;
  const values = { ...startingValues(form, drawn, current), ...draft.typed };
  const commands = commandsOf(form, values, draft, view);
  const unread = attempt(() => readInputs(drawn, picked(values, Object.keys(drawn))));
  const sending = underWay.get(draft.name);
  const previewing = !!form.preview && isGm;
  const foreseen = usePreview(
    previewing && !(unread instanceof Refusal) ? commands : undefined,
    !!sending,
  );
  const shownError = error ?? (foreseen.stale ? undefined : foreseen.error);
  const fault = shownError && faultOf(shownError);

  useEffect(() => void sending?.then(() => redraw({})), [sending]);
  useEffect(() => {
    if (error) element.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [error]);

  const change = (next: Given): void => {
    const names = Object.keys(next).filter((name) => next[name] !== values[name]);
    const was = Object.fromEntries(names.map((name) => [name, current?.[name] ?? null]));
    draft.write({
      typed: { ...draft.typed, ...picked(next, names) },
      was: { ...was, ...draft.was },
    });
    setError(undefined);
  };

  const refused = async (refusal: Error): Promise<void> => {
    if (!element.current) return tell(refusal);
    if (!form.current || (refusal as CampaignError).kind !== "conflict") return setError(refusal);
    await campaign.refresh();
    const now = (form.current(campaign.snapshot.view ?? view) ?? {}) as Given;
    const names = Object.keys(draft.was).filter((name) => !same(draft.was[name], now[name]));
    if (names.length === 0) return setError(refusal);
    const theirs = Object.fromEntries(names.map((name) => [name, now[name] ?? null]));
    draft.write({ typed: draft.typed, was: { ...draft.was, ...theirs } });
    setRivals(theirs);
  };

  const submit = (event: Event): void => {
    event.preventDefault();
    if (underWay.has(draft.name)) return;
    if (form.current && Object.keys(draft.typed).length === 0) {
      onDone?.();
      return;
    }
    setError(unread instanceof Refusal ? unread : undefined);
    if (unread instanceof Refusal) return;
    const sent = campaign.send(commands, { expect: foreseen.preview?.expect }).then((receipt) => {
      draft.write(undefined);
      setRivals(undefined);
      tell(receipt);
      onDone?.();
      form.onDone?.(receipt);
    }, refused);
    underWay.set(
      draft.name,
      sent.finally(() => underWay.delete(draft.name)),
    );
    redraw({});
  };

  const shared = { value: values, onChange: change, refusal: fault, controls };
  const faulty = fault?.field.split(".")[0] ?? "";
  const waitsForPreview =
    previewing && !(unread instanceof Refusal) && (!foreseen.preview || !!foreseen.stale);
  return (
    <form ref={element} class="command" noValidate onSubmit={submit}>
      {form.current && !current && (
        <p class="notice" role="alert">
          This has just been removed or hidden. What you typed is still here to copy.
        </p>
      )}
      <fieldset class="command" disabled={!!sending}>
        <FieldsControl {...shared} fields={fields} />
        {Object.keys(dice).length > 0 && (
          <details open={DICE.some((name) => name in draft.typed || name === faulty) || undefined}>
            <summary>Throw real dice</summary>
            <FieldsControl {...shared} fields={dice} />
          </details>
        )}
      </fieldset>
      {form.aside?.({ ...form.given, ...values }, view, (more) => change({ ...values, ...more }))}
      {previewing && <Foreseen {...foreseen} />}
      {rivals && <Rivals fields={drawn} values={rivals} />}
      {fault && (
        <p class={Object.hasOwn(drawn, faulty) ? "visually-hidden" : "notice error"} role="alert">
          {fault.reason} {fault.fix}
        </p>
      )}
      <div class="row">
        <button type="submit" class="primary" disabled={!!sending || waitsForPreview}>
          {rivals ? "Save mine instead" : (form.submit ?? (form.current ? "Save" : form.title))}
        </button>
        {!sending && (draft.restored || rivals) && (
          <button
            type="button"
            class="quiet"
            onClick={() => {
              draft.write(undefined);
              setRivals(undefined);
            }}
          >
            Discard what I typed
          </button>
        )}
        <small role="status">
          {snapshot.status === "offline" &&
            (sending
              ? "Offline. It will be sent when the connection is back."
              : "You are offline.")}
        </small>
        {form.remove && current && (
          <Act class="quiet last" command={form.remove} onDone={onDone}>
            Remove
          </Act>
        )}
      </div>
    </form>
  );
}
