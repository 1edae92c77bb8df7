import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { FileButton } from "../shell/FileButton.tsx";
import { Done, Sheet } from "../shell/Sheet.tsx";
import type { SettingsStore } from "../storage/SettingsStore.ts";
import { SoundFontStore } from "../storage/SoundFontStore.ts";
import type { Loudspeaker } from "./Loudspeaker.ts";
import { SoundWorker } from "./SoundWorker.ts";
import "./SoundDialog.css";

const MOST_MEBIBYTES = 160;

const store = new SoundFontStore();

export interface SoundDialogProps {
  settings: SettingsStore;
  speaker: Loudspeaker;
  onClose(): void;
}

/** The volume, and the instruments that play MIDI. */
export function SoundDialog({ settings, speaker, onClose }: SoundDialogProps) {
  const fontName = useSignal<string | undefined>(undefined);
  const problems = useSignal<string[]>([]);
  const isBusy = useSignal(false);

  const attempt = async (change?: () => Promise<void>) => {
    problems.value = [];
    isBusy.value = change !== undefined;
    try {
      await change?.();
      if (change) speaker.changeInstruments();
      fontName.value = (await store.load())?.name;
    } catch (error) {
      problems.value = [(error as Error).message];
    }
    isBusy.value = false;
  };
  useEffect(() => void attempt(), []);

  const footer = (
    <>
      <FileButton disabled={isBusy.value} onFile={(file) => attempt(() => install(file))}>
        Load SoundFont…
      </FileButton>
      {fontName.value !== undefined && (
        <button type="button" class="button" disabled={isBusy.value} onClick={() => attempt(() => store.remove())}>
          Remove
        </button>
      )}
      <Done />
    </>
  );
  const { volume, muted } = settings.current;
  const news = { status: muted ? "Muted. Changing the volume turns the sound on." : "", problems: problems.value };
  const hint = "The game plays on, so that you can hear it.";
  return (
    <Sheet title="Sound" look="sound-dialog" news={news} hint={hint} footer={footer} onClose={onClose}>
      <label>
        <span class="caption">Volume</span>
        <input
          type="range"
          step={5}
          value={volume}
          onInput={(event) => settings.change({ volume: event.currentTarget.valueAsNumber, muted: false })}
        />
        <span aria-hidden="true">{volume}%</span>
      </label>
      <section aria-live="polite">
        <h3 class="caption">MIDI instruments</h3>
        <strong>{isBusy.value ? "Working…" : (fontName.value ?? "The phone's own")}</strong>
        <p>A SoundFont (.sf2) of up to {MOST_MEBIBYTES} MB can replace the phone's own. It stays in this browser.</p>
      </section>
    </Sheet>
  );
}

async function install(file: File): Promise<void> {
  // A Worker of its own leaves the music playing, and takes the file's memory with it.
  const checker = new SoundWorker();
  try {
    if (file.size > MOST_MEBIBYTES * 2 ** 20) throw new Error(`It is larger than ${MOST_MEBIBYTES} MB.`);
    await checker.ask((sound) => sound.checkSoundFont(file));
  } catch (error) {
    throw new Error(`${file.name} was not loaded. ${(error as Error).message}`);
  } finally {
    checker.end();
  }
  await store.save(file.name, new Uint8Array(await file.arrayBuffer()));
}
