import { signal } from "@preact/signals";

declare global {
  interface Navigator {
    /** Chromium alone has it. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const SHORT: Record<string, string> = {
  Left: "←",
  Up: "↑",
  Down: "↓",
  Right: "→",
  Minus: "-",
  Equal: "=",
  Escape: "Esc",
  NumMultiply: "Num *",
  NumDivide: "Num /",
};

const layout = signal<ReadonlyMap<string, string> | undefined>(undefined);

export async function askForLayout(): Promise<void> {
  // A frame is refused.
  layout.value = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
}

/** What is printed at that position: on the player's keyboard if the browser tells, or else on a US one. */
export function capOfKey(code: string): string {
  // A French keyboard types its digits with Shift, but shows them.
  const typed = !code.startsWith("Digit") && layout.value?.get(code);
  if (typed) return typed === "ß" ? typed : typed.toUpperCase();
  const name = code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "Num");
  return SHORT[name] ?? name.replace(/([a-z])([A-Z\d])/g, "$1 $2");
}
