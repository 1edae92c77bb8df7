import { Switch } from "../shell/Switch.tsx";
import type { SettingsStore } from "../storage/SettingsStore.ts";

/** Only where there may be a motor: desktop browsers have `vibrate` too, and iPhones lack it. */
export function VibrationSwitch({ settings }: { settings: SettingsStore }) {
  if (!("vibrate" in navigator && navigator.maxTouchPoints)) return null;
  return (
    <section class="vibration" aria-label="Touch device">
      <Switch
        label="Vibration"
        isOn={settings.current.vibration}
        onChange={(vibration) => settings.change({ vibration })}
      />
    </section>
  );
}
