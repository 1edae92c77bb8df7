import { useSignal } from "@preact/signals";
import { keepFocus } from "../shell/IconButton.tsx";
import type { Notices } from "../shell/Notices.ts";
import type { SoundDialog, SoundDialogProps } from "./SoundDialog.tsx";

/** Downloads the sound dialog, and opens it. */
export function SoundSettings({
  notices,
  settings,
  speaker,
}: Omit<SoundDialogProps, "onClose"> & { notices: Notices }) {
  const dialog = useSignal<typeof SoundDialog | undefined>(undefined);
  const Dialog = dialog.value;
  const open = () =>
    import("./SoundDialog.tsx").then(
      (loaded) => {
        dialog.value = loaded.SoundDialog;
      },
      () => notices.add("The sound settings could not be downloaded", "Reload the page to try again."),
    );
  const close = () => {
    dialog.value = undefined;
  };
  return (
    <section class="sound-settings" aria-label="Sound">
      <h2 class="caption">Sound</h2>
      <button type="button" class="link" onClick={open} onMouseDown={keepFocus}>
        Volume and instruments…
      </button>
      {Dialog && <Dialog settings={settings} speaker={speaker} onClose={close} />}
    </section>
  );
}
