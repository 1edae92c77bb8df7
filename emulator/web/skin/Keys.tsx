import type { Profile } from "../../handset/profile/Profile.ts";
import type { Skin } from "../../handset/profile/skin.ts";
import { Finished } from "./Finishes.tsx";
import { outline, warp } from "./geometry.ts";
import { type KeysDown, KeyTarget } from "./KeyTarget.tsx";
import { Legend, LetterLegend } from "./Legend.tsx";
import { Navigation } from "./Navigation.tsx";
import { type PlacedKey, placeKeys } from "./placeKeys.ts";

/** The smallest key top that takes a legend at its full size. */
const ROOMY = { width: 36, height: 26 };

export function Keys({ profile, keys }: { profile: Profile; keys: KeysDown }) {
  const { skin } = profile;
  const draw = (placed: PlacedKey) => {
    const top = <KeyTop key={placed.letter} placed={placed} skin={skin} />;
    if (!placed.name) return top;
    return (
      <KeyTarget key={placed.name} name={placed.name} keys={keys}>
        {top}
      </KeyTarget>
    );
  };
  const all = placeKeys(profile);
  return (
    <>
      <g class="under-slide">
        <g class="lower">{all.filter(({ patch }) => patch === skin.keypad).map(draw)}</g>
      </g>
      {all.filter(({ patch }) => patch !== skin.keypad).map(draw)}
      <Navigation profile={profile} keys={keys} />
    </>
  );
}

function KeyTop({ placed, skin }: { placed: PlacedKey; skin: Skin }) {
  const { name, letter, patch, box } = placed;
  const { face, legend, finish } = patch.colors ?? skin.keyColors;
  const path = outline(patch, box);
  return (
    <g style={{ color: legend }} fill={legend} class={name ? undefined : "spare"} aria-hidden={!name}>
      {/* A thumb that lands between two keys still presses the nearer. */}
      <path d={path} class="reach" stroke-width={patch.gap + 1.5} />
      <Finished path={path} color={face} finish={finish} />
      <g transform={legendPlace(placed)}>
        {letter ? (
          <LetterLegend letter={letter} name={name} />
        ) : (
          name && <Legend name={name} softMark={skin.softKeys?.mark} />
        )}
      </g>
    </g>
  );
}

/** A legend sits in the middle of its key and leans with the row, though less steeply. */
function legendPlace({ patch, box: { x, y, width, height } }: PlacedKey): string {
  const at = (share: number) => warp(patch, [x + width * share, y + height / 2]);
  const slope = Math.atan((at(1)[1] - at(0)[1]) / width);
  const scale = Math.min(1, width / ROOMY.width, height / ROOMY.height);
  return `translate(${at(0.5)}) skewY(${(slope * 120) / Math.PI}) scale(${scale})`;
}
