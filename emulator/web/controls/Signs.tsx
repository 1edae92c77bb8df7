import type { Player } from "../play/Player.ts";
import "./Signs.css";

/** What the controls show over the page: passing news, and their dialog. */
export function Signs({ player }: { player: Player }) {
  const custom = player.controls.custom.value;
  return (
    <>
      <p class="sign" aria-live="polite">
        {player.isFast.value ? "▸▸ Fast-forward" : custom?.news.text.value}
      </p>
      {player.controls.isEditing.value && custom?.dialog()}
    </>
  );
}
