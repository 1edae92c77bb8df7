import type { Player } from "./Player.ts";

/** A page that is going cannot wait for a message, so it holds still for this long while its Worker ends the game. */
const LAST_WORDS_MS = 100;

/** Ends the game whenever the page goes, and starts it again if the browser brings the page back. */
export function attachExits(player: Player): void {
  addEventListener("pagehide", ({ persisted }) => {
    if (player.game.value) {
      void player.end();
      for (const until = performance.now() + LAST_WORDS_MS; performance.now() < until; );
    }
    // WebKit would keep the Worker frozen for the Back button, and the next page would wait for its storage for ever.
    if (persisted) player.abandonPhone();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && player.relaunch());
}
