import type { Player } from "../play/Player.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import { showBackups } from "./showBackups.ts";

export function BackupsButton({ player }: { player: Player }) {
  return (
    <section class="your-saves" aria-label="Saves">
      <h2 class="caption">Saves</h2>
      <button
        type="button"
        class="link"
        onClick={() => showBackups({ notices: player.notices, player })}
        onMouseDown={keepFocus}
      >
        Back up and restore…
      </button>
    </section>
  );
}
