import type { Player } from "./Player.ts";

const CAPTIONS = { live: "Now playing", replaying: "Replaying…", replayed: "Replay finished" };

export function NowPlaying({ player }: { player: Player }) {
  const game = player.game.value;
  const mode = player.mode.value;
  return (
    <section class="now-playing" aria-label="On the phone" aria-live="polite">
      <p class="caption">{game ? CAPTIONS[mode] : "A J2ME phone in your browser"}</p>
      <h2>{game?.name ?? "Choose a game"}</h2>
      <p>{game ? game.description : "Move through the phone's menu with the joystick, and press it to play."}</p>
      {game && mode === "replayed" && <a href={`?game=${encodeURIComponent(game.id)}`}>Play it yourself</a>}
    </section>
  );
}
