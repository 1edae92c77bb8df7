import { useSignal } from "@preact/signals";
import type { EditorProps, ProfileEditor } from "./ProfileEditor.tsx";

/** Downloads the profile editor, and opens it on `profile`. */
export function EditButton(props: Omit<EditorProps, "onClose">) {
  const editor = useSignal<typeof ProfileEditor | undefined>(undefined);
  const Editor = editor.value;
  const open = async () => {
    try {
      editor.value = (await import("./ProfileEditor.tsx")).ProfileEditor;
      props.devices.isEditing.value = true;
    } catch {
      props.devices.notices.add("The editor could not be downloaded", "Reload the page to try again.");
    }
  };
  const close = () => {
    editor.value = undefined;
    props.devices.isEditing.value = false;
  };
  return (
    <>
      <button type="button" class="link" title={`Edit, import or export: ${props.profile.name}`} onClick={open}>
        {props.devices.isCustom(props.profile.id) ? "Edit…" : "Customise…"}
      </button>
      {Editor && <Editor {...props} onClose={close} />}
    </>
  );
}
