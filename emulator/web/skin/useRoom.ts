import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Room } from "./layout.ts";

/** The size of an element's content, kept current through resizing, page zoom and moves to another monitor. */
export function useRoom(element: RefObject<HTMLElement | null>): Room | undefined {
  const [size, setSize] = useState<DOMRectReadOnly>();
  const [pixelRatio, setPixelRatio] = useState(devicePixelRatio);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);

  useLayoutEffect(() => {
    const query = matchMedia(`(resolution: ${pixelRatio}dppx)`);
    const update = () => setPixelRatio(devicePixelRatio);
    query.addEventListener("change", update);
    return () => query.removeEventListener("change", update);
  }, [pixelRatio]);

  return size && { width: size.width, height: size.height, pixelRatio };
}
