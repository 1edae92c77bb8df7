import type { Player } from "../play/Player.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import { showBackups } from "./showBackups.ts";

export function BackupsButton({ player }: { player: Player }) {
  const showCard = () =>
    import("../card/openCard.tsx").then(
      ({ openCard }) => openCard(player),
      () => player.notices.add("The memory card could not be downloaded", "Reload the page to try again."),
    );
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
      <button type="button" class="link" onClick={showCard} onMouseDown={keepFocus}>
        Memory card…
      </button>
    </section>
  );
}
