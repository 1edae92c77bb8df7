import { render } from "preact";
import { Backups } from "./Backups.ts";
import { BackupsDialog } from "./BackupsDialog.tsx";
import type { BackupsHost } from "./BackupsHost.ts";

let shown: Backups | undefined;

/** Shows the dialog, and offers to restore `file`. The game is paused meanwhile, which is when most games save. */
export async function openBackups(host: BackupsHost, file?: File): Promise<void> {
  const backups = shown ?? show(host);
  await backups.list();
  if (file) await backups.open(file);
}

function show({ player }: BackupsHost): Backups {
  const backups = new Backups(async () => player?.quit());
  const holder = document.body.appendChild(document.createElement("div"));
  const close = () => {
    if (backups.needsReload.value) return location.reload();
    render(null, holder);
    holder.remove();
    shown = undefined;
    if (player) player.isBackingUp.value = false;
  };
  shown = backups;
  if (player) player.isBackingUp.value = true;
  render(<BackupsDialog backups={backups} running={player?.game} onClose={close} />, holder);
  return backups;
}
