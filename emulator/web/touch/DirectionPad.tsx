import type { HeldKeys } from "../input/HeldKeys.ts";
import { takeFocusFromControls } from "../input/keyboard.ts";
import { Legend } from "../skin/Legend.tsx";
import { CENTRE, type Direction, directionsAt } from "./directions.ts";

const RADIUS = 50;
const ARMS: [Direction, x: number, y: number][] = [
  ["up", 0, -1],
  ["right", 1, 0],
  ["down", 0, 1],
  ["left", -1, 0],
];
const QUARTER = "M-34.6-34.6A49 49 0 0 1 34.6-34.6L0 0z";

/**
 * A thumb steers by where it is from the centre, even once it has slid off the edge. A diagonal holds two keys.
 * The centre fires under a thumb that lands on it, but not under one that slides across.
 */
export function DirectionPad({ keys }: { keys: HeldKeys }) {
  const steer = (event: PointerEvent) => {
    const { horizontal, vertical } = directionsAt(...placeOf(event));
    const sources = sourcesOf(event);
    // Releases go first, since many games stop moving when any key rises.
    if (horizontal || vertical) keys.release(sources.centre);
    if (!horizontal) keys.release(sources.horizontal);
    if (!vertical) keys.release(sources.vertical);
    if (horizontal) keys.hold(sources.horizontal, horizontal);
    if (vertical) keys.hold(sources.vertical, vertical);
  };
  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    takeFocusFromControls();
    padOf(event).setPointerCapture(event.pointerId);
    if (Math.hypot(...placeOf(event)) <= CENTRE) keys.hold(sourcesOf(event).centre, "fire");
    else steer(event);
  };
  const lift = (event: PointerEvent) => {
    for (const source of Object.values(sourcesOf(event))) keys.release(source);
  };
  const lookOf = (key: Direction | "fire") => (keys.down.value.has(key) ? "held" : undefined);
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset element
    <svg
      class="direction-pad"
      viewBox={`${-RADIUS} ${-RADIUS} ${2 * RADIUS} ${2 * RADIUS}`}
      role="group"
      aria-label="Direction pad"
      onPointerDown={press}
      onPointerMove={(event) => padOf(event).hasPointerCapture(event.pointerId) && steer(event)}
      onPointerUp={lift}
      onPointerCancel={lift}
      onLostPointerCapture={lift}
    >
      <circle r="49" class="rim" />
      {ARMS.map(([name, x, y], turns) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
        <g key={name} role="button" aria-label={name} class={lookOf(name)}>
          <path class="arm" d={QUARTER} transform={`rotate(${turns * 90})`} />
          <g transform={`translate(${x * 32} ${y * 32})`}>
            <Legend name={name} />
          </g>
        </g>
      ))}
      <g class={lookOf("fire")}>
        <circle r={CENTRE * RADIUS} class="centre" />
        <circle r="3" fill="currentColor" />
      </g>
    </svg>
  );
}

const padOf = (event: PointerEvent) => event.currentTarget as Element;

function sourcesOf({ pointerId }: PointerEvent) {
  return { horizontal: `pad ${pointerId} x`, vertical: `pad ${pointerId} y`, centre: `pad ${pointerId} centre` };
}

/** In radii from the centre. */
function placeOf(event: PointerEvent): [x: number, y: number] {
  const { x, y, width, height } = padOf(event).getBoundingClientRect();
  const radius = Math.min(width, height) / 2;
  return [(event.clientX - x - width / 2) / radius, (event.clientY - y - height / 2) / radius];
}
