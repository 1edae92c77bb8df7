import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Profile } from "../../handset/profile/Profile.ts";
import { takeFocusFromControls } from "../input/keyboard.ts";
import { Finishes } from "../skin/Finishes.tsx";
import { Portrait } from "../skin/Portrait.tsx";
import type { Devices } from "./Devices.ts";
import { FILTER_NAMES, type Filters, matching, optionsOf } from "./filters.ts";
import "./Gallery.css";

export interface GalleryProps {
  devices: Devices;
  chosen: readonly Profile[];
  picksOne: boolean;
  onPick(profile: Profile): void;
  onClose(): void;
}

/** Every handset with its picture, to search and to filter. */
export function Gallery({ devices, chosen, picksOne, onPick, onClose }: GalleryProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const search = useSignal("");
  const filters = useSignal<Filters>({});
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const all = devices.all.value;
  const shown = matching(all, search.value, filters.value);
  const finish = () => {
    dialog.current?.close();
    takeFocusFromControls();
  };
  const pick = (profile: Profile) => {
    if (picksOne) finish();
    onPick(profile);
  };
  return (
    <dialog class="gallery" ref={dialog} aria-labelledby="gallery" onClose={onClose}>
      <header>
        <h2 id="gallery">Handsets</h2>
        <span role="status">
          {shown.length} of {all.length}
        </span>
        <input
          type="search"
          aria-label="Search"
          placeholder="Search: N73, flip, 128x160…"
          value={search.value}
          onInput={({ currentTarget }) => (search.value = currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || shown.length !== 1) return;
            event.preventDefault();
            pick(shown[0]);
          }}
        />
        <button type="button" class="button" onClick={finish}>
          {picksOne ? "Close" : "Done"}
        </button>
      </header>
      <div class="filters">
        {FILTER_NAMES.map((name) => (
          <select
            key={name}
            aria-label={name}
            value={filters.value[name] ?? ""}
            onChange={({ currentTarget }) => (filters.value = { ...filters.value, [name]: currentTarget.value })}
          >
            <option value="">Any {name === "API" ? name : name.toLowerCase()}</option>
            {optionsOf(name, all).map((option) => (
              <option key={option}>{option}</option>
            ))}
          </select>
        ))}
      </div>
      <div class="cards">
        <svg class="finishes" aria-hidden="true">
          <Finishes />
        </svg>
        {shown.map((profile) => (
          <Card
            key={profile.id}
            profile={profile}
            isChosen={chosen.some(({ id }) => id === profile.id)}
            onPick={pick}
          />
        ))}
        {shown.length === 0 && <p>No handset matches. Try fewer words or filters.</p>}
      </div>
    </dialog>
  );
}

function Card({ profile, isChosen, onPick }: { profile: Profile; isChosen: boolean; onPick(profile: Profile): void }) {
  const { name, screen, platform } = profile;
  // Working out sixty outlines again would slow every keystroke of a search.
  const portrait = useMemo(() => <Portrait profile={profile} />, [profile]);
  return (
    <button type="button" aria-pressed={isChosen} onClick={() => onPick(profile)}>
      {portrait}
      <strong>{name}</strong>
      <span>
        {screen.width}×{screen.height} · MIDP {platform.midp}
      </span>
    </button>
  );
}
