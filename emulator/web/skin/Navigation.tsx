import type { Profile } from "../../handset/profile/Profile.ts";
import type { Skin } from "../../handset/profile/skin.ts";
import { hasKey } from "../input/HeldKeys.ts";
import { Finished } from "./Finishes.tsx";
import { inset, outline } from "./geometry.ts";
import { type KeysDown, KeyTarget } from "./KeyTarget.tsx";

const DIRECTIONS = [
  { name: "up", angle: 0, dx: 0, dy: -1 },
  { name: "right", angle: 90, dx: 1, dy: 0 },
  { name: "down", angle: 180, dx: 0, dy: 1 },
  { name: "left", angle: 270, dx: -1, dy: 0 },
] as const;

/** The well is drawn with this radius, and scaled to the skin's. */
const WELL = 36;
const LEAN = 5;

/** The share of a pad's height that its rim takes on each side. */
const RIM = 0.27;

interface Props {
  profile: Profile;
  keys: KeysDown;
}

type Styled<Style> = Props & { shape: Extract<Skin["navigation"], { style: Style }> };

export function Navigation(props: Props) {
  const shape = props.profile.skin.navigation;
  if (!shape) return null;
  return shape.style === "pad" ? <Pad {...props} shape={shape} /> : <Joystick {...props} shape={shape} />;
}

const directionsOf = (profile: Profile) => DIRECTIONS.filter(({ name }) => hasKey(profile, name));

/** A stick in a round well. Each quarter of the well pushes it one way, and the stick itself is the fire key. */
function Joystick({ profile, keys, shape }: Styled<"joystick">) {
  const held = directionsOf(profile).filter(({ name }) => keys.down.value.has(name));
  const lean = (axis: "dx" | "dy") => `${LEAN * held.reduce((sum, direction) => sum + direction[axis], 0)}px`;
  return (
    <g class="navigation" transform={`translate(${shape.x} ${shape.y}) scale(${shape.radius / WELL})`}>
      <circle r={WELL} fill={shape.color} />
      <circle r={WELL - 3} class="well" fill="url(#finish-matte)" />
      {directionsOf(profile).map(({ name, angle }) => (
        <KeyTarget key={name} name={name} keys={keys}>
          <g transform={`rotate(${angle})`}>
            <path class="quarter" d="M-10-10-25.5-25.5a36 36 0 0 1 51 0L10-10z" />
            <path class="arrow" d="M-4-23.5 0-28.5l4 5z" fill="#c6cad1" />
          </g>
        </KeyTarget>
      ))}
      <circle r="18" fill="#000" pointer-events="none" />
      <g class="stick" style={{ translate: `${lean("dx")} ${lean("dy")}` }}>
        <circle r="15" fill="#c6cad1" />
        <circle r="15" fill="url(#finish-dome)" />
        <circle r="9" fill="url(#finish-metal)" class="dimple" transform="rotate(180)" />
      </g>
      {hasKey(profile, "fire") && (
        <KeyTarget name="fire" keys={keys}>
          <circle r="15" class="cap" />
        </KeyTarget>
      )}
    </g>
  );
}

/** A rim that rocks four ways, around the fire key. */
function Pad({ profile, keys, shape }: Styled<"pad">) {
  const { width, height, colors } = shape;
  const rim = height * RIM;
  const centre = outline(inset(shape, rim));
  const [x, y] = [shape.x + width / 2, shape.y + height / 2];
  return (
    <g class="navigation">
      <path d={outline(inset(shape, -1.5))} fill="#000c" />
      <Finished path={outline(shape)} color={colors.face} finish={colors.finish} />
      {directionsOf(profile).map(({ name, angle, dx }) => {
        const [across, out] = dx ? [height / 2, width / 2] : [width / 2, height / 2];
        return (
          <KeyTarget key={name} name={name} keys={keys}>
            <g transform={`translate(${x} ${y}) rotate(${angle})`}>
              <path class="reach" d={`M${-across} ${-out}H${across}l${-rim} ${rim}H${rim - across}z`} />
              <circle class="quarter" cy={rim / 2 - out} r={rim / 2} />
              <path class="arrow" d={`M0 ${rim / 2 - out - 3}l4.5 5.5h-9z`} fill={colors.legend} />
            </g>
          </KeyTarget>
        );
      })}
      <path d={centre} class="seam" />
      <Finished path={centre} color={shape.centre} finish="satin" />
      {hasKey(profile, "fire") && (
        <KeyTarget name="fire" keys={keys}>
          <path d={centre} class="cap" />
        </KeyTarget>
      )}
    </g>
  );
}
