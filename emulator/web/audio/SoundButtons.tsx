import { useSignal } from "@preact/signals";
import { IconButton } from "../shell/IconButton.tsx";
import type { Notices } from "../shell/Notices.ts";
import type { SoundDialog, SoundDialogProps } from "./SoundDialog.tsx";

export function SoundButtons({ notices, settings, speaker }: Omit<SoundDialogProps, "onClose"> & { notices: Notices }) {
  const dialog = useSignal<typeof SoundDialog | undefined>(undefined);
  const Dialog = dialog.value;
  const { muted } = settings.current;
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
    <>
      <IconButton
        icon={muted ? "muted" : "sound"}
        label="Mute"
        pressed={muted}
        onClick={() => settings.change({ muted: !muted })}
      />
      <IconButton icon="sliders" label="Sound" onClick={open} />
      {Dialog && <Dialog settings={settings} speaker={speaker} onClose={close} />}
    </>
  );
}
