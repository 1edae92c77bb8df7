import type { Player } from "./Player.ts";

/** A page that is going cannot wait for a message, so it holds still for this long while its Worker ends the game. */
const LAST_WORDS_MS = 100;

/** Ends the game whenever the page goes, and starts it again if the browser brings the page back. */
export function attachExits(player: Player): void {
  addEventListener("pagehide", () => {
    if (!player.game.value) return;
    void player.end();
    for (const until = performance.now() + LAST_WORDS_MS; performance.now() < until; );
  });
  addEventListener("pageshow", ({ persisted }) => persisted && player.relaunch());
}
