import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Profile } from "../../handset/Profile.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import type { Devices } from "./Devices.ts";
import "./DevicePicker.css";

interface Props {
  devices: Devices;
  title: string;
  chosen: readonly Profile[];
  /** Stands under the phones while none is pointed at. */
  summary: readonly [headline: string, detail: string];
  strict: boolean;
  onPick(profile: Profile): void;
  onStrict(strict: boolean): void;
  children?: ComponentChildren;
}

export function essentialsOf({ screen, platform }: Profile): string {
  return `${screen.width}×${screen.height} · MIDP ${platform.midp} · CLDC ${platform.cldc}`;
}

/** Every phone as one button, with the essentials of the one that is pointed at. */
export function DevicePicker({ devices, title, chosen, summary, strict, onPick, onStrict, children }: Props) {
  const pointedAt = useSignal<Profile | undefined>(undefined);
  const pointAt = (profile?: Profile) => () => {
    pointedAt.value = profile;
  };
  const [headline, detail] = pointedAt.value ? [pointedAt.value.name, essentialsOf(pointedAt.value)] : summary;
  return (
    <section class="device-picker" aria-labelledby="device-picker">
      <header>
        <h2 class="caption" id="device-picker">
          {title}
        </h2>
        <label title="Make the phone's limits bite: missing APIs, floating point, JAR size and storage">
          Strict
          <input
            type="checkbox"
            checked={strict}
            onChange={({ currentTarget }) => onStrict(currentTarget.checked)}
            // The keyboard goes back to the phone after a click, but stays for someone who came by Tab.
            onClick={({ currentTarget }) => currentTarget.matches(":focus-visible") || currentTarget.blur()}
          />
        </label>
      </header>
      <div class="models">
        {devices.all.value.map((profile) => (
          <button
            type="button"
            key={profile.id}
            class={devices.isBuiltIn(profile.id) ? undefined : "custom"}
            aria-label={profile.name}
            title={`${profile.name}: ${essentialsOf(profile)}`}
            aria-pressed={chosen.some(({ id }) => id === profile.id)}
            onClick={() => onPick(profile)}
            onMouseDown={keepFocus}
            onMouseEnter={pointAt(profile)}
            onFocus={pointAt(profile)}
            onMouseLeave={pointAt()}
            onBlur={pointAt()}
          >
            {devices.isBuiltIn(profile.id)
              ? (profile.name.split(" ").find((word) => /\d/.test(word)) ?? profile.name)
              : profile.name}
          </button>
        ))}
      </div>
      <footer>
        <strong>{headline}</strong>
        {children}
        <span>{detail}</span>
      </footer>
    </section>
  );
}
