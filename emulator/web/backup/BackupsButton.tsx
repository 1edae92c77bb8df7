import type { Player } from "../play/Player.ts";
import { keepFocus } from "../shell/IconButton.tsx";

/** Downloads the backups dialog, and opens it. */
export const showBackups = (player: Player, file?: File) =>
  import("./openBackups.tsx").then(
    ({ openBackups }) => openBackups(player, file),
    () => player.notices.add("Backups could not be downloaded", "Reload the page to try again."),
  );

export function BackupsButton({ player }: { player: Player }) {
  return (
    <section class="your-saves" aria-label="Saves">
      <h2 class="caption">Saves</h2>
      <button type="button" class="link" onClick={() => showBackups(player)} onMouseDown={keepFocus}>
        Back up and restore…
      </button>
    </section>
  );
}
