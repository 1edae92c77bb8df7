import { render } from "preact";
import type { Player } from "../play/Player.ts";
import { Backups } from "./Backups.ts";
import { BackupsDialog } from "./BackupsDialog.tsx";

let shown: Backups | undefined;

/** Shows the dialog, and offers to restore `file`. The game is paused meanwhile, which is when most games save. */
export async function openBackups(player: Player, file?: File): Promise<void> {
  const backups = shown ?? show(player);
  await backups.list();
  if (file) await backups.open(file);
}

function show(player: Player): Backups {
  const backups = new Backups(() => player.quit());
  const holder = document.body.appendChild(document.createElement("div"));
  const close = () => {
    if (backups.needsReload.value) return location.reload();
    render(null, holder);
    holder.remove();
    shown = undefined;
    player.isBackingUp.value = false;
  };
  shown = backups;
  player.isBackingUp.value = true;
  render(<BackupsDialog backups={backups} running={player.game} onClose={close} />, holder);
  return backups;
}
