import { lackOf } from "../library/describeLack.ts";
import { linkTo } from "../shell/address.ts";
import type { JarEntry } from "../storage/JarStore.ts";
import type { Player } from "./Player.ts";

const CAPTIONS = { live: "Now playing", replaying: "Replaying…", replayed: "Replay finished" };
const WELCOME = matchMedia("(pointer: coarse)").matches
  ? "Use the phone's keys, or add a JAR of your own."
  : "Use the arrow keys and Enter, or drop a JAR of your own on the phone.";

export function NowPlaying({ player }: { player: Player }) {
  const game = player.game.value;
  const mode = player.mode.value;
  const jar = player.library.jarOf(game);
  return (
    <section class="now-playing" aria-label="On the phone" aria-live="polite">
      <p class="caption">{game ? CAPTIONS[mode] : "A J2ME phone in your browser"}</p>
      <h2>{game?.name ?? "Choose a game"}</h2>
      <p>{game ? game.description : WELCOME}</p>
      {jar && <JarNotes jar={jar} player={player} />}
      {game && mode === "replayed" && <a href={linkTo(player.address)}>Play it yourself</a>}
    </section>
  );
}

/** Why a JAR is on this handset, or would be better on another, and what it needs that is missing. */
function JarNotes({ jar, player }: { jar: JarEntry; player: Player }) {
  const { device, reason } = jar.suggestion;
  const suggested = player.devices.all.value.find(({ id }) => id === device);
  return (
    <p class="jar-notes">
      <strong>This game suits the {suggested?.name}.</strong> {reason} {lackOf(jar)}
    </p>
  );
}
