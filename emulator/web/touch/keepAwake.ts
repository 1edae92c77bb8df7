/** Stops the display from dimming, where the browser allows it. Returns a function that lets it sleep again. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = () => {
    // A refusal, as on a low battery, does not stop the game.
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  };
  request();
  // The browser drops the lock whenever the tab is hidden.
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    void lock?.then((held) => held?.release());
  };
}
