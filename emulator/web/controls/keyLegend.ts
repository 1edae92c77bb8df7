import { DIGITS } from "../input/keyMap.ts";
import { type Bindings, type Control, DEFAULT_KEYBOARD, inputsOf, nameOf } from "./Control.ts";
import { capOfKey } from "./keyCaps.ts";

export type LegendRow = [name: string, caps: string[]];

/** Controls that share a row while they have their default keys. One that is alone needs no title. */
const GROUPS: [controls: readonly Control[], title?: string][] = [
  [["left", "up", "down", "right"], "Move"],
  [["fire"]],
  [["soft1", "soft2"], "Left and right soft keys"],
  [["menu"]],
  [["clear"]],
  [["back"]],
  [DIGITS, "Digits"],
  [["*", "#"], "* and #"],
  [["call"]],
  [["end"]],
  [["fastForward"]],
  [["quickSave", "quickLoad"], "Quick save and quick load"],
  [["rewind"]],
];

/** The keys in force, for those controls that are of use now. */
export function keyLegendOf(bindings: Bindings, isUsable: (control: Control) => boolean): LegendRow[] {
  const isChanged = (control: Control) => `${inputsOf(bindings, control)}` !== `${inputsOf(DEFAULT_KEYBOARD, control)}`;
  const capsOf = (control: Control) => {
    const codes = inputsOf(bindings, control);
    // The default spares would only crowd the row.
    const main = codes.filter((code) => !/^(Numpad|F)/.test(code) || DEFAULT_KEYBOARD.get(code) !== control);
    return (main.length > 0 ? main : codes).map(capOfKey);
  };
  return GROUPS.flatMap(([group, title]) => {
    const controls = group.filter(isUsable);
    const changed = controls.filter(isChanged);
    // Unchanged digits name themselves, so they stay together. Any other row is read by position.
    const apart = group === DIGITS || (title && changed.length === 0) ? changed : controls;
    const caps = controls.filter((control) => !apart.includes(control)).flatMap(capsOf);
    const rows = apart.map((control): LegendRow => [nameOf(control), capsOf(control)]);
    if (title && caps.length > 0) rows.unshift([title, caps.length === DIGITS.length ? ["0–9", "Numpad"] : caps]);
    return rows;
  });
}
