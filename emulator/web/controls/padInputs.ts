import type { Bindings, Control } from "./Control.ts";

/** A stick leans once it is this far out, and goes on leaning until it is back within the lesser distance. */
const LEAN = { starts: 0.5, ends: 0.35 };

/** The standard mapping's inputs: what an Xbox pad calls each, and what it stands for by default. */
const STANDARD: Record<string, [cap: string, control?: Control]> = {
  button0: ["A", "fire"],
  button1: ["B", "0"],
  button2: ["X", "5"],
  button3: ["Y", "menu"],
  button4: ["LB", "soft1"],
  button5: ["RB", "soft2"],
  button6: ["LT", "rewind"],
  button7: ["RT", "fastForward"],
  button8: ["Back", "*"],
  button9: ["Start", "#"],
  button10: ["L3", "quickSave"],
  button11: ["R3", "quickLoad"],
  button12: ["D-pad ↑", "up"],
  button13: ["D-pad ↓", "down"],
  button14: ["D-pad ←", "left"],
  button15: ["D-pad →", "right"],
  button16: ["Home"],
  "axis0-": ["L stick ←", "left"],
  "axis0+": ["L stick →", "right"],
  "axis1-": ["L stick ↑", "up"],
  "axis1+": ["L stick ↓", "down"],
  "axis2-": ["R stick ←", "7"],
  "axis2+": ["R stick →", "3"],
  "axis3-": ["R stick ↑", "1"],
  "axis3+": ["R stick ↓", "9"],
};

export const DEFAULT_GAMEPAD: Bindings = new Map(
  Object.entries(STANDARD).flatMap(([input, [, control]]) => (control ? [[input, control]] : [])),
);

export const capOfPadInput = (input: string) =>
  STANDARD[input]?.[0] ?? input.replace("button", "Button ").replace("axis", "Axis ");

/** The inputs that are on, given those that were at the last look. */
export function readPad({ buttons, axes, mapping }: Gamepad, before: ReadonlySet<string>): string[] {
  const pressed = buttons.flatMap(({ pressed }, index) => (pressed ? `button${index}` : []));
  const leaning = axes.flatMap((value, index) => {
    // On an unknown pad these may be triggers, which rest at one end. Later axes mean nothing until they are chosen.
    if (mapping !== "standard" && (index === 2 || index === 3)) return [];
    const input = `axis${index}${value < 0 ? "-" : "+"}`;
    return Math.abs(value) > (before.has(input) ? LEAN.ends : LEAN.starts) ? input : [];
  });
  return [...pressed, ...leaning];
}
