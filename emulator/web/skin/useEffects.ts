import { effect, useComputed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { SettingsStore } from "../storage/SettingsStore.ts";
import type { Effects } from "./Effects.ts";

/** Browsers cut a vibration off at ten seconds, so a longer one is asked for again. */
const RENEWAL_MS = 9000;

/** Runs the device's own motor, and gives a stage its classes: as a signal, they change without a render. */
export function useEffects({ vibrate, backlight }: Effects, settings: SettingsStore) {
  useLayoutEffect(
    () => effect(() => (vibrate.value && settings.current.vibration ? runMotor(vibrate.value) : undefined)),
    [],
  );
  return useComputed(() => `stage${vibrate.value ? " vibrating" : ""}${backlight.value ? " flashing" : ""}`);
}

function runMotor(until: number): () => void {
  const run = () => navigator.vibrate?.(Math.max(0, Math.ceil(until - performance.now())));
  const renewal = setInterval(run, RENEWAL_MS);
  run();
  return () => {
    clearInterval(renewal);
    navigator.vibrate?.(0);
  };
}
