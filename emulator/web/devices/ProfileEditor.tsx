import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Profile, parseProfileText } from "../../handset/profile/Profile.ts";
import { takeFocusFromControls } from "../input/keyboard.ts";
import { PROFILE_PARTS, PROFILES } from "../profiles.ts";
import { download } from "../shell/download.ts";
import { FileButton } from "../shell/FileButton.tsx";
import type { Devices } from "./Devices.ts";
import { essentialsOf } from "./essentialsOf.ts";
import { copyOf, locateField } from "./profileText.ts";
import "./ProfileEditor.css";

const LARGEST_FILE_KB = 256;
const ORIGIN = "the profile";

export interface EditorProps {
  devices: Devices;
  /** A custom profile is edited, and a built-in one is copied. */
  profile: Profile;
  onSave(profile: Profile): void;
  onDelete(id: string): void;
  onClose(): void;
}

function read(text: string): { parsed?: Profile; fault?: string } {
  try {
    return { parsed: parseProfileText(text, ORIGIN, PROFILE_PARTS) };
  } catch (error) {
    return { fault: (error as Error).message.replace(`${ORIGIN}: `, "").replace(ORIGIN, "The profile") };
  }
}

export function ProfileEditor({ devices, profile, onSave, onDelete, onClose }: EditorProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const stored = devices.custom.peek().find((custom) => custom.profile.id === profile.id);
  const original = useMemo(() => stored?.text ?? copyOf(profile, [...PROFILES, ...devices.atHand.peek()]), []);
  const text = useSignal(original);
  const failure = useSignal("");
  const { parsed, fault } = useComputed(() => read(text.value)).value;
  const problem = failure.value || fault;

  useLayoutEffect(() => {
    dialog.current?.showModal();
    area.current?.setSelectionRange(0, 0);
    area.current?.scrollTo(0, 0);
  }, []);

  const edit = (next: string) => {
    text.value = next;
    failure.value = "";
  };
  const attempt =
    <Given extends unknown[]>(action: (...given: Given) => Promise<void>) =>
    (...given: Given) =>
      action(...given).catch((error: Error) => {
        failure.value = error.message;
      });
  const mayDiscard = () => text.value === original || confirm("Discard your changes to this profile?");
  const finish = () => {
    dialog.current?.close();
    takeFocusFromControls();
  };

  const show = (field: string) => {
    const element = area.current;
    const place = element && locateField(element.value, field);
    if (!element || !place) return;
    const lineOf = (end?: number) => element.value.slice(0, end).split("\n").length;
    element.focus();
    element.setSelectionRange(...place);
    element.scrollTop = (element.scrollHeight * lineOf(place[0])) / lineOf() - element.clientHeight / 2;
  };

  const save = attempt(async () => {
    if (!parsed) return show(fault?.split(":")[0] ?? "");
    await devices.save({ profile: parsed, text: text.value }, stored?.profile.id);
    finish();
    onSave(parsed);
  });
  const remove = attempt(async () => {
    if (!confirm(`Delete ${profile.name} from this browser?`)) return;
    await devices.delete(profile.id);
    finish();
    onDelete(profile.id);
  });
  const importFile = attempt(async (file: File) => {
    if (file.size > LARGEST_FILE_KB * 1024)
      throw new Error(`${file.name} is too large for a profile, which is at most ${LARGEST_FILE_KB} KB.`);
    if (mayDiscard()) edit(legacyHookDecode(await file.arrayBuffer()));
  });

  return (
    <dialog
      class="profile-editor"
      ref={dialog}
      aria-labelledby="profile-editor"
      onClose={onClose}
      onCancel={(event) => mayDiscard() || event.preventDefault()}
    >
      <h2 id="profile-editor">{stored ? `Edit ${profile.name}` : `Your copy of the ${profile.name}`}</h2>
      <textarea
        ref={area}
        aria-label="Profile as JSON"
        aria-invalid={fault !== undefined}
        aria-describedby="profile-verdict"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text.value}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
      />
      <Estimates fields={(parsed ?? profile).estimates} onShow={show} />
      <p id="profile-verdict" class={problem ? "verdict refused" : "verdict"} role="status">
        {problem ?? (parsed && `Valid: ${parsed.name}, ${essentialsOf(parsed)}`)}
      </p>
      <div class="actions">
        <FileButton accept=".json,application/json" onFile={importFile}>
          Import…
        </FileButton>
        <button type="button" class="button" onClick={() => download(`${parsed?.id ?? "profile"}.json`, text.value)}>
          Export
        </button>
        {stored && (
          <button type="button" class="button" onClick={remove}>
            Delete
          </button>
        )}
        <div>
          <button type="button" class="button" onClick={() => mayDiscard() && dialog.current?.close()}>
            Cancel
          </button>
          <button type="button" class="button primary" onClick={save}>
            Save and use
          </button>
        </div>
      </div>
    </dialog>
  );
}

function Estimates({ fields, onShow }: { fields: readonly string[]; onShow(field: string): void }) {
  return (
    <div class="estimates">
      <h3 class="caption">Estimates</h3>
      <p>
        {fields.length > 0 ? "No source gives these values for this very model." : "No value is marked as an estimate."}
      </p>
      <div>
        {fields.map((field) => (
          <button type="button" class="button" key={field} title="Show it in the text" onClick={() => onShow(field)}>
            {field}
          </button>
        ))}
      </div>
    </div>
  );
}
