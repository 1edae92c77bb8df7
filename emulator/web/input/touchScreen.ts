import type { Input } from "../../handset/session/Input.ts";
import { takeFocusFromControls } from "./keyboard.ts";

export type TouchInput = Extract<Input, { x: number }>;

/**
 * Reports the first mouse, pen or finger on a canvas, in the canvas's own pixels. Every `pointerDown` gets its
 * `pointerUp`, however the touch ends. Returns a function that detaches.
 */
export function attachTouchScreen(canvas: HTMLCanvasElement, send: (input: TouchInput) => void): () => void {
  const attached = new AbortController();
  const options = { signal: attached.signal };
  let touch: { id: number; x: number; y: number } | undefined;

  const press = (event: PointerEvent) => {
    if (touch || event.button !== 0) return;
    takeFocusFromControls();
    canvas.setPointerCapture(event.pointerId);
    const pixel = pixelUnder(canvas, event);
    touch = { id: event.pointerId, ...pixel };
    send({ type: "pointerDown", ...pixel });
  };
  const drag = (event: PointerEvent) => {
    if (event.pointerId !== touch?.id) return;
    const pixel = pixelUnder(canvas, event);
    if (pixel.x === touch.x && pixel.y === touch.y) return;
    Object.assign(touch, pixel);
    send({ type: "pointerMove", ...pixel });
  };
  const lift = () => {
    if (touch) send({ type: "pointerUp", x: touch.x, y: touch.y });
    touch = undefined;
  };

  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointermove", drag, options);
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(type, (event) => event.pointerId === touch?.id && lift(), options);
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  addEventListener("blur", lift, options);
  return () => {
    lift();
    attached.abort();
  };
}

/** A pointer that has left the canvas stays at its edge. */
function pixelUnder(canvas: HTMLCanvasElement, { clientX, clientY }: PointerEvent) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const pixel = (share: number, pixels: number) => Math.max(0, Math.min(pixels - 1, Math.floor(share * pixels)));
  return { x: pixel((clientX - left) / width, canvas.width), y: pixel((clientY - top) / height, canvas.height) };
}
