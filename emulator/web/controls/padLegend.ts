import { type Control, DEFAULT_KEYBOARD, inputsOf, nameOf } from "./Control.ts";
import type { LegendRow } from "./keyLegend.ts";
import type { Mapping } from "./Mapping.ts";
import { capOfPadInput, DEFAULT_GAMEPAD } from "./padInputs.ts";

const DIRECTIONS: readonly Control[] = ["up", "down", "left", "right"];
const ORDER = [...new Set(DEFAULT_KEYBOARD.values())];

/** The buttons in force, for those controls that are of use now. */
export function padLegendOf(
  { gamepad, directions, diagonals }: Mapping,
  isUsable: (control: Control) => boolean,
): LegendRow[] {
  const movesAsUsual = DIRECTIONS.every((way) => `${inputsOf(gamepad, way)}` === `${inputsOf(DEFAULT_GAMEPAD, way)}`);
  const isListed = (control: Control) => (DIRECTIONS.includes(control) ? !movesAsUsual : isUsable(control));
  const rows = ORDER.filter(isListed)
    .map((control): LegendRow => [nameOf(control), inputsOf(gamepad, control).map(capOfPadInput)])
    .filter(([, caps]) => caps.length > 0);
  if (diagonals) rows.unshift(["Diagonals send", [..."1379"]]);
  if (directions === "digits") rows.unshift(["Directions send", [..."2468"]]);
  if (movesAsUsual) rows.unshift(["Move", ["D-pad", "L stick"]]);
  return rows;
}
