import { linkTo } from "../shell/address.ts";
import type { Player } from "./Player.ts";

const CAPTIONS = { live: "Now playing", replaying: "Replaying…", replayed: "Replay finished" };

export function NowPlaying({ player }: { player: Player }) {
  const game = player.game.value;
  const mode = player.mode.value;
  return (
    <section class="now-playing" aria-label="On the phone" aria-live="polite">
      <p class="caption">{game ? CAPTIONS[mode] : "A J2ME phone in your browser"}</p>
      <h2>{game?.name ?? "Choose a game"}</h2>
      <p>{game ? game.description : "Move through the phone's menu with the arrow keys, and press Enter to play."}</p>
      {game && mode === "replayed" && <a href={linkTo(player.address)}>Play it yourself</a>}
    </section>
  );
}
