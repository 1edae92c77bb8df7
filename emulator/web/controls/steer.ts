import type { Control } from "./Control.ts";
import type { Mapping } from "./Mapping.ts";

const DIGIT_FOR: Partial<Record<Control, Control>> = { up: "2", left: "4", right: "6", down: "8" };
const DIAGONALS = [
  ["up", "left", "1"],
  ["up", "right", "3"],
  ["down", "left", "7"],
  ["down", "right", "9"],
] as const;

/** What a gamepad's inputs hold. Directions stay as they are on a phone that lacks the digit. */
export function steer(inputs: readonly string[], mapping: Mapping, isUsable: (control: Control) => boolean): Control[] {
  let controls = inputs.flatMap((input) => mapping.gamepad.get(input) ?? []);
  for (const [vertical, horizontal, digit] of mapping.diagonals ? DIAGONALS : []) {
    if (controls.includes(vertical) && controls.includes(horizontal) && isUsable(digit))
      controls = [...controls.filter((control) => control !== vertical && control !== horizontal), digit];
  }
  return controls.map((control) => {
    const digit = DIGIT_FOR[control];
    return digit && mapping.directions === "digits" && isUsable(digit) ? digit : control;
  });
}
