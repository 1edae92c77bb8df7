import type { Profile } from "../../handset/Profile.ts";
import type { HeldKeys } from "../input/HeldKeys.ts";
import { KeyTarget } from "./KeyTarget.tsx";

const DIRECTIONS = [
  { name: "up", angle: 0, dx: 0, dy: -1 },
  { name: "right", angle: 90, dx: 1, dy: 0 },
  { name: "down", angle: 180, dx: 0, dy: 1 },
  { name: "left", angle: 270, dx: -1, dy: 0 },
] as const;

/** The well is drawn with this radius, and scaled to the skin's. */
const WELL = 36;
const LEAN = 5;

/** A stick in a round well. Each quarter of the well pushes it one way, and the stick itself is the fire key. */
export function Joystick({ profile, keys }: { profile: Profile; keys: HeldKeys }) {
  const { navigation, keyColors } = profile.skin;
  const directions = DIRECTIONS.filter(({ name }) => name in profile.keys.codes);
  const held = directions.filter(({ name }) => keys.down.value.has(name));
  const lean = (axis: "dx" | "dy") => `${LEAN * held.reduce((sum, direction) => sum + direction[axis], 0)}px`;
  return (
    <g class="joystick" transform={`translate(${navigation.x} ${navigation.y}) scale(${navigation.radius / WELL})`}>
      <circle r={WELL} fill={navigation.color} />
      <circle r={WELL - 3} class="well" fill="url(#finish-matte)" />
      {directions.map(({ name, angle }) => (
        <KeyTarget key={name} name={name} keys={keys}>
          <g transform={`rotate(${angle})`}>
            <path class="quarter" d="M-10-10-25.5-25.5a36 36 0 0 1 51 0L10-10z" />
            <path class="arrow" d="M-4-23.5 0-28.5l4 5z" fill={keyColors.face} />
          </g>
        </KeyTarget>
      ))}
      <circle r="18" fill="#000" pointer-events="none" />
      <g class="stick" style={{ translate: `${lean("dx")} ${lean("dy")}` }}>
        <circle r="15" fill={keyColors.face} />
        <circle r="15" fill="url(#finish-dome)" />
        <circle r="9" fill="url(#finish-metal)" class="dimple" transform="rotate(180)" />
      </g>
      {"fire" in profile.keys.codes && (
        <KeyTarget name="fire" keys={keys}>
          <circle r="15" class="cap" />
        </KeyTarget>
      )}
    </g>
  );
}
