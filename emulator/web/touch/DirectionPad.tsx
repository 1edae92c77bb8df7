import type { HeldKeys } from "../input/HeldKeys.ts";
import { takeFocusFromControls } from "../input/keyboard.ts";
import { Legend } from "../skin/Legend.tsx";

/** The share of the radius in which a thumb rests without steering. */
const DEAD_ZONE = 0.2;
/** Each straight direction gets 56° and each diagonal 34°, so that a menu is not steered two ways at once. */
const DIAGONAL_SLOPE = Math.tan((28 * Math.PI) / 180);

const ARMS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;
const QUARTER = "M-34.6-34.6A49 49 0 0 1 34.6-34.6L0 0z";

/** A thumb steers by where it is from the centre, even once it has slid off the edge. A diagonal holds two keys. */
export function DirectionPad({ keys }: { keys: HeldKeys }) {
  const steer = (pointer: number, x: number, y: number) => {
    const isOn = (along: number, across: number) =>
      Math.hypot(x, y) > DEAD_ZONE && Math.abs(along) > Math.abs(across) * DIAGONAL_SLOPE;
    const axes = [
      [`pad ${pointer} x`, isOn(x, y) && (x < 0 ? "left" : "right")],
      [`pad ${pointer} y`, isOn(y, x) && (y < 0 ? "up" : "down")],
    ] as const;
    // Releases go first, since many games stop moving when any key rises.
    for (const [source, key] of axes) if (!key) keys.release(source);
    for (const [source, key] of axes) if (key) keys.hold(source, key);
  };
  const follow = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent) => {
    const pad = currentTarget as Element;
    if (!pad.hasPointerCapture(pointerId)) return;
    const { x, y, width, height } = pad.getBoundingClientRect();
    const radius = Math.min(width, height) / 2;
    steer(pointerId, (clientX - x - width / 2) / radius, (clientY - y - height / 2) / radius);
  };
  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    takeFocusFromControls();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    follow(event);
  };
  const lift = ({ pointerId }: PointerEvent) => steer(pointerId, 0, 0);
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset element
    <svg
      class="direction-pad"
      viewBox="-50 -50 100 100"
      role="group"
      aria-label="Direction pad"
      onPointerDown={press}
      onPointerMove={follow}
      onPointerUp={lift}
      onPointerCancel={lift}
      onLostPointerCapture={lift}
    >
      <circle r="49" />
      {Object.entries(ARMS).map(([arm, [x, y]], turns) => {
        const name = arm as keyof typeof ARMS;
        return (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
          <g key={name} role="button" aria-label={name} class={keys.down.value.has(name) ? "held" : undefined}>
            <path class="arm" d={QUARTER} transform={`rotate(${turns * 90})`} />
            <g transform={`translate(${x * 32} ${y * 32})`}>
              <Legend name={name} />
            </g>
          </g>
        );
      })}
      <circle r="13" class="hub" />
    </svg>
  );
}
