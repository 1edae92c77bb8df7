import { isDialogOpen } from "../input/keyboard.ts";

/**
 * Extends the page under a phone's notch, and calls `leave` on Esc or when the browser leaves its own full screen.
 * Returns a function that gives the window back.
 */
export function takeOverWindow(leave: () => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const viewport = document.querySelector("meta[name=viewport]") as HTMLMetaElement;
  const ordinary = viewport.content;
  viewport.content += ", viewport-fit=cover";

  const leaveOnEscape = (event: KeyboardEvent) => {
    if (event.code !== "Escape" || isDialogOpen()) return;
    // Elsewhere it is the red key, which would end the game.
    event.stopPropagation();
    leave();
  };
  addEventListener("keydown", leaveOnEscape, options);
  addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), options);

  return () => {
    listening.abort();
    viewport.content = ordinary;
    if (document.fullscreenElement) void document.exitFullscreen();
  };
}
