import type { MidletState } from "../../../kernel/TraceEvent.ts";
import type { Move } from "../Status.ts";

export const STATE_NAMES = { paused: "Paused", active: "Active", destroyed: "Destroyed" };

const BOXES: Record<MidletState, { x: number; y: number; width: number; height: number }> = {
  paused: { x: 88, y: 8, width: 92, height: 66 },
  active: { x: 360, y: 8, width: 92, height: 66 },
  destroyed: { x: 212, y: 106, width: 116, height: 38 },
};

type Arrow = readonly [
  from: MidletState | "new",
  to: MidletState,
  by: "phone" | "midlet",
  name: string,
  path: string,
  label: { x: number; y: number; "text-anchor": "start" | "middle" | "end" },
];

const at = (x: number, y: number, anchor: Arrow[5]["text-anchor"] = "middle") => ({ x, y, "text-anchor": anchor });

const ARROWS: readonly Arrow[] = [
  ["new", "paused", "phone", "constructor", "M4 43H86", at(42, 35)],
  ["paused", "active", "phone", "startApp", "M180 19H358", at(270, 14)],
  ["active", "paused", "phone", "pauseApp", "M360 42H182", at(270, 37)],
  ["active", "paused", "midlet", "notifyPaused", "M360 65H182", at(270, 60)],
  ["paused", "destroyed", "phone", "destroyApp", "M116 74V120q0 8 8 8H210", at(109, 98, "end")],
  ["paused", "destroyed", "midlet", "notifyDestroyed", "M142 74V105q0 8 8 8H210", at(149, 95, "start")],
  ["active", "destroyed", "phone", "destroyApp", "M424 74V120q0 8-8 8H330", at(431, 98, "start")],
  ["active", "destroyed", "midlet", "notifyDestroyed", "M398 74V105q0 8-8 8H330", at(391, 95, "end")],
];

const DOERS = { phone: "the phone", midlet: "the MIDlet" };

interface Props {
  state: MidletState | undefined;
  move: Move | undefined;
  pushedBy: string | undefined;
}

/**
 * Lights the present state, and the arrow that led to it under the name of what really happened. The way back to the
 * constructor stays lit while a MIDlet that came by it runs.
 */
export function StateDiagram({ state, move, pushedBy }: Props) {
  const isPushed = state !== "destroyed" && pushedBy !== undefined;
  const change = move?.type === "state" ? move : undefined;
  return (
    <>
      <svg class="state-diagram" viewBox="0 0 540 148" aria-hidden="true">
        {Object.keys(DOERS).map((by) => (
          <marker
            key={by}
            id={`head-${by}`}
            class={`by-${by}`}
            markerUnits="userSpaceOnUse"
            markerWidth="10"
            markerHeight="10"
            refX="8"
            refY="5"
            orient="auto"
          >
            <path d="M0 0 10 5 0 10z" />
          </marker>
        ))}
        {ARROWS.map(([from, to, by, name, path, label]) => {
          const isLit = change?.from === from && change.to === to && change.by === by;
          return (
            <g key={path} class={`transition by-${by}${isLit ? " lit" : ""}`}>
              <path d={path} marker-end={`url(#head-${by})`} />
              <text {...label}>
                {isLit ? change.via.replace("MIDletStateChangeException", "startApp refused") : name}
              </text>
            </g>
          );
        })}
        <g class={`transition push by-phone${isPushed ? " lit" : ""}`}>
          <path d="M212 141H12q-8 0-8-8V50" marker-end="url(#head-phone)" />
          <text {...at(12, 134, "start")}>push</text>
        </g>
        {(Object.keys(BOXES) as MidletState[]).map((name) => {
          const box = BOXES[name];
          return (
            <g key={name} class={name === state ? "state lit" : "state"} data-state={name}>
              <rect {...box} rx="12" />
              <text {...at(box.x + box.width / 2, box.y + box.height / 2 + 6)}>{STATE_NAMES[name]}</text>
            </g>
          );
        })}
      </svg>
      <ul class="unseen" aria-label="Changes of state">
        {ARROWS.map(([from, to, by, name, path]) => (
          <li key={path}>
            {name}, by {DOERS[by]}: {from !== "new" && `from ${STATE_NAMES[from]} `}to {STATE_NAMES[to]}
          </li>
        ))}
        <li>push, by the phone: from Destroyed to a new MIDlet, at an alarm or a message</li>
      </ul>
    </>
  );
}
