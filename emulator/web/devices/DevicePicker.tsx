import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Profile } from "../../handset/profile/Profile.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import { Switch } from "../shell/Switch.tsx";
import type { Devices } from "./Devices.ts";
import { essentialsOf } from "./essentialsOf.ts";
import { GalleryButton } from "./GalleryButton.tsx";
import shortlist from "./shortlist.json";
import "./DevicePicker.css";

interface Props {
  devices: Devices;
  title: string;
  chosen: readonly Profile[];
  /** Whether a pick replaces the choice, and so closes the gallery, or adds to it. */
  picksOne?: boolean;
  /** Stands under the phones while none is pointed at. */
  summary: readonly [headline: string, detail: string];
  strict: boolean;
  onPick(profile: Profile): void;
  onStrict(strict: boolean): void;
  children?: ComponentChildren;
}

/** A button for each shortlisted, chosen or custom phone, with the essentials of the one that is pointed at. */
export function DevicePicker(props: Props) {
  const { devices, title, chosen, picksOne = false, summary, strict, onPick, onStrict, children } = props;
  const pointedId = useSignal<string | undefined>(undefined);
  const pointAt = (id?: string) => () => {
    pointedId.value = id;
    if (id) devices.prefetch();
  };
  const profileOf = (id?: string) => devices.atHand.value.find((profile) => profile.id === id);
  const pick = async (id: string) => {
    const profile = profileOf(id) ?? (await devices.find([id]))[0];
    if (profile) onPick(profile);
  };
  const custom = devices.custom.value.map(({ profile }) => profile);
  const others = chosen.filter(({ id }) => devices.isBuiltIn(id));
  const models = new Map([...shortlist, ...others, ...custom].map(({ id, name }) => [id, name]));
  const pointedAt = profileOf(pointedId.value);
  const [headline, detail] = pointedAt ? [pointedAt.name, essentialsOf(pointedAt)] : summary;
  return (
    <section class="device-picker" aria-labelledby="device-picker">
      <header>
        <h2 class="caption" id="device-picker">
          {title}
        </h2>
        <Switch
          label="Strict"
          title="Make the phone's limits bite: missing APIs, floating point, JAR size, storage and speed"
          isOn={strict}
          onChange={onStrict}
        />
      </header>
      <div class="models">
        {[...models].map(([id, name]) => {
          const profile = profileOf(id);
          return (
            <button
              type="button"
              key={id}
              class={devices.isCustom(id) ? "custom" : undefined}
              aria-label={name}
              title={profile ? `${name}: ${essentialsOf(profile)}` : name}
              aria-pressed={chosen.some((one) => one.id === id)}
              onClick={() => pick(id)}
              onMouseDown={keepFocus}
              onMouseEnter={pointAt(id)}
              onFocus={pointAt(id)}
              onMouseLeave={pointAt()}
              onBlur={pointAt()}
            >
              {devices.isCustom(id) ? name : modelIn(name)}
            </button>
          );
        })}
        <GalleryButton devices={devices} chosen={chosen} picksOne={picksOne} onPick={onPick} />
      </div>
      <footer>
        <strong>{headline}</strong>
        {children}
        <span>{detail}</span>
      </footer>
    </section>
  );
}

function modelIn(name: string): string | undefined {
  const words = name.split(" ");
  return words.find((word) => /\d/.test(word)) ?? words.at(-1);
}
