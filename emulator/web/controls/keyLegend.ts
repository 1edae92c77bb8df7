import { DIGITS } from "../input/keyMap.ts";
import { type Bindings, type Control, DEFAULT_KEYBOARD, inputsOf, nameOf } from "./Control.ts";

export type LegendRow = [name: string, caps: string[]];

const CAPS: Record<string, string> = {
  Left: "←",
  Up: "↑",
  Down: "↓",
  Right: "→",
  Minus: "-",
  Equal: "=",
  Escape: "Esc",
};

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

/** What a US keyboard has printed at that position. */
export function capOfKey(code: string): string {
  const name = code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "Num");
  return CAPS[name] ?? name.replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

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
    const apart = group === DIGITS ? controls.filter(isChanged) : title && !controls.some(isChanged) ? [] : controls;
    const caps = controls.filter((control) => !apart.includes(control)).flatMap(capsOf);
    const rows = apart.map((control): LegendRow => [nameOf(control), capsOf(control)]);
    if (title && caps.length > 0) rows.unshift([title, caps.length === DIGITS.length ? ["0–9", "Numpad"] : caps]);
    return rows;
  });
}
