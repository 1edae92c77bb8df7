import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Profile } from "../../handset/profile/Profile.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import { Switch } from "../shell/Switch.tsx";
import type { Devices } from "./Devices.ts";
import { essentialsOf } from "./essentialsOf.ts";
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

/** Every phone as one button, with the essentials of the one that is pointed at. */
export function DevicePicker({ devices, title, chosen, summary, strict, onPick, onStrict, children }: Props) {
  const pointedAt = useSignal<Profile | undefined>(undefined);
  const pointAt = (model?: Profile) => () => {
    pointedAt.value = model;
  };
  const [headline, detail] = pointedAt.value ? [pointedAt.value.name, essentialsOf(pointedAt.value)] : summary;
  return (
    <section class="device-picker" aria-labelledby="device-picker">
      <header>
        <h2 class="caption" id="device-picker">
          {title}
        </h2>
        <Switch
          label="Strict"
          title="Make the phone's limits bite: missing APIs, floating point, JAR size and storage"
          isOn={strict}
          onChange={onStrict}
        />
      </header>
      <div class="models">
        {devices.all.value.map((model) => (
          <button
            type="button"
            key={model.id}
            class={devices.isBuiltIn(model.id) ? undefined : "custom"}
            aria-label={model.name}
            title={`${model.name}: ${essentialsOf(model)}`}
            aria-pressed={chosen.some(({ id }) => id === model.id)}
            onClick={() => onPick(model)}
            onMouseDown={keepFocus}
            onMouseEnter={pointAt(model)}
            onFocus={pointAt(model)}
            onMouseLeave={pointAt()}
            onBlur={pointAt()}
          >
            {devices.isBuiltIn(model.id)
              ? (model.name.split(" ").find((word) => /\d/.test(word)) ?? model.name)
              : model.name}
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
