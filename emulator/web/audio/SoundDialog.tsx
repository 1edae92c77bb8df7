import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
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
  const dialog = useRef<HTMLDialogElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const fontName = useSignal<string | undefined>(undefined);
  const problem = useSignal("");
  const isBusy = useSignal(false);

  const attempt = async (change?: () => Promise<void>) => {
    problem.value = "";
    isBusy.value = change !== undefined;
    try {
      await change?.();
      if (change) speaker.changeInstruments();
      fontName.value = (await store.load())?.name;
    } catch (error) {
      problem.value = (error as Error).message;
    }
    isBusy.value = false;
  };
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = "";
    if (file) void attempt(() => install(file));
  };
  useEffect(() => {
    dialog.current?.showModal();
    void attempt();
  }, []);

  const { volume } = settings.current;
  return (
    <dialog class="sound-dialog" ref={dialog} aria-labelledby="sound-title" onClose={onClose}>
      <h2 id="sound-title">Sound</h2>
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
        <p>A SoundFont (.sf2) of up to {MOST_MEBIBYTES} MiB can replace the phone's own. It stays in this browser.</p>
      </section>
      {problem.value && <p role="alert">{problem.value}</p>}
      <footer>
        <input type="file" accept=".sf2,.sf3" hidden ref={chooser} onChange={(event) => choose(event.currentTarget)} />
        <button type="button" class="button" disabled={isBusy.value} onClick={() => chooser.current?.click()}>
          Load SoundFont…
        </button>
        {fontName.value !== undefined && (
          <button type="button" class="button" disabled={isBusy.value} onClick={() => attempt(() => store.remove())}>
            Remove
          </button>
        )}
        <button type="button" class="button primary" onClick={() => dialog.current?.close()}>
          Done
        </button>
      </footer>
    </dialog>
  );
}

async function install(file: File): Promise<void> {
  // A Worker of its own leaves the music playing, and takes the file's memory with it.
  const checker = new SoundWorker();
  try {
    if (file.size > MOST_MEBIBYTES * 2 ** 20) throw new Error(`It is larger than ${MOST_MEBIBYTES} MiB.`);
    await checker.ask({ type: "check-sound-font", file });
  } catch (error) {
    throw new Error(`${file.name} was not loaded. ${(error as Error).message}`);
  } finally {
    checker.end();
  }
  await store.save({ name: file.name, file });
}
