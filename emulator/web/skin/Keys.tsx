import type { Profile } from "../../handset/Profile.ts";
import type { Patch } from "../../handset/skin.ts";
import type { HandsetKey, HeldKeys } from "../input/HeldKeys.ts";
import { Finished } from "./Finishes.tsx";
import { type Box, cell, outline, warp } from "./geometry.ts";
import { Joystick } from "./Joystick.tsx";
import { KeyTarget } from "./KeyTarget.tsx";
import { Legend } from "./Legend.tsx";

const SOFT_ROW = ["soft1", "menu", "soft2"] as const;
const GRID = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "*", "0", "#"] as const;

interface Placed {
  name: HandsetKey;
  patch: Patch;
  box: Box;
}

/** The keys that a profile has, each where its skin puts it. */
function placeKeys({ skin: { softKeys, callKeys, keypad }, keys: { codes } }: Profile): Placed[] {
  const softRow = SOFT_ROW.filter((name) => name in codes);
  return [
    ...softRow.map((name, index) => ({ name, patch: softKeys, box: cell(softKeys, index, softRow.length) })),
    { name: "call", patch: callKeys, box: cell(callKeys, 0, 3.4) },
    { name: "end", patch: callKeys, box: cell(callKeys, 2.4, 3.4) },
    ...GRID.map((name, index) => ({
      name,
      patch: keypad,
      box: cell(keypad, index % 3, 3, Math.floor(index / 3), 4),
    })).filter(({ name }) => name in codes),
  ];
}

export function Keys({ profile, keys }: { profile: Profile; keys: HeldKeys }) {
  const { face, legend } = profile.skin.keyColors;
  return (
    <g style={{ color: legend }} fill={legend}>
      {placeKeys(profile).map(({ name, patch, box }) => (
        <KeyTarget key={name} name={name} keys={keys}>
          <Finished path={outline(patch, box)} color={face} finish="metal" />
          <g transform={legendPlace(patch, box)}>
            <Legend name={name} />
          </g>
        </KeyTarget>
      ))}
      <Joystick profile={profile} keys={keys} />
    </g>
  );
}

/** A legend sits in the middle of its key and leans with the row, though less steeply. */
function legendPlace(patch: Patch, { x, y, width, height }: Box): string {
  const at = (share: number) => warp(patch, [x + width * share, y + height / 2]);
  const slope = Math.atan((at(1)[1] - at(0)[1]) / width);
  return `translate(${at(0.5)}) skewY(${(slope * 120) / Math.PI})`;
}
