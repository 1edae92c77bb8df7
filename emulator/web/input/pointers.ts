import type { HandsetKey, HeldKeys } from "./HeldKeys.ts";
import { takeFocusFromControls } from "./keyboard.ts";

/** Handlers for an element whose `data-key` descendants are keys. A thumb can slide from one key to the next. */
export function pointerHandlers(keys: HeldKeys) {
  const release = (event: PointerEvent) => keys.release(sourceOf(event));
  return {
    onPointerDown(event: PointerEvent) {
      const key = keyUnder(event);
      if (!key || event.button !== 0) return;
      takeFocusFromControls();
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      keys.hold(sourceOf(event), key);
    },
    onPointerMove(event: PointerEvent) {
      if (!keys.isHolding(sourceOf(event))) return;
      const key = keyUnder(event);
      // A thumb that strays keeps its key, and never ends the game by accident.
      if (key && key !== "call" && key !== "end") keys.hold(sourceOf(event), key);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onLostPointerCapture: release,
    // A long press must hold the key, not open a menu.
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}

function sourceOf(event: PointerEvent): string {
  return `pointer ${event.pointerId}`;
}

function keyUnder({ currentTarget, clientX, clientY }: PointerEvent): HandsetKey | undefined {
  const element = document.elementFromPoint(clientX, clientY)?.closest<SVGElement>("[data-key]");
  return element && (currentTarget as Element).contains(element) ? (element.dataset.key as HandsetKey) : undefined;
}
