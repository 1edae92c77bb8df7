import { render } from "preact";
import { showBackups } from "../backup/BackupsButton.tsx";
import { Signs } from "../controls/Signs.tsx";
import type { Devices } from "../devices/Devices.ts";
import type { Library } from "../library/Library.ts";
import type { Notices } from "../shell/Notices.ts";
import { Player } from "./Player.ts";
import { PlayView } from "./PlayView.tsx";

export function openPlay(devices: Devices, library: Library, notices: Notices): Promise<void> {
  const player = new Player(devices, library, notices);
  render(
    <>
      <PlayView player={player} />
      <Signs player={player} />
    </>,
    document.body,
  );

  library.play = (id) => player.choose(id);
  library.restore = (file) => showBackups(player, file);
  player.controls.attach();
  player.speaker.unlockOnGesture();
  const dialogs = [player.controls.isEditing, player.isBackingUp, library.isShelfOpen];
  const followVisibility = () => player.setHidden(document.hidden || dialogs.some((isOpen) => isOpen.value));
  document.addEventListener("visibilitychange", followVisibility);
  for (const isOpen of dialogs) isOpen.subscribe(followVisibility);

  return player.start(location.search);
}
