import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { attachTouchScreen, type TouchInput } from "../input/touchScreen.ts";
import type { Frame } from "../phone/protocol.ts";
import type { Size } from "./layout.ts";

interface Props {
  label: string;
  size: Size;
  frame: ReadonlySignal<Frame | undefined>;
  scale: number;
  /** Makes it a touch screen. */
  onTouch?: (input: TouchInput) => void;
}

/** A canvas with one pixel for each of the LCD's. Frames go straight to it, with no render in between. */
export function Lcd({ label, size: { width, height }, frame, scale, onTouch }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d", { alpha: false });
    return frame.subscribe((next) => {
      if (next) context?.putImageData(new ImageData(new Uint8ClampedArray(next.rgba), next.width), 0, 0);
    });
  }, [frame]);

  // A render with a new callback must not lift the finger.
  const latestOnTouch = useRef(onTouch);
  latestOnTouch.current = onTouch;
  const isTouch = onTouch !== undefined;
  useLayoutEffect(() => {
    if (isTouch && canvas.current) return attachTouchScreen(canvas.current, (input) => latestOnTouch.current?.(input));
  }, [isTouch]);

  return (
    <canvas
      ref={canvas}
      class={isTouch ? "touch" : undefined}
      role="img"
      aria-label={label}
      width={width}
      height={height}
      style={{
        width: `${width * scale}px`,
        height: `${height * scale}px`,
        // Below one device pixel each, smoothing loses less than dropping whole rows would.
        imageRendering: scale * devicePixelRatio > 0.999 ? "pixelated" : "auto",
      }}
    />
  );
}
