import { effect } from "@preact/signals";
import { render } from "preact";
import { showBackups } from "../backup/showBackups.ts";
import { Signs } from "../controls/Signs.tsx";
import type { Devices } from "../devices/Devices.ts";
import type { Library } from "../library/Library.ts";
import { expectFiles } from "../library/loadShelf.ts";
import type { Notices } from "../shell/Notices.ts";
import { attachExits } from "./attachExits.ts";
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
  library.readAhead = (files) => player.readAhead(files);
  library.restore = (file) => showBackups({ notices, player }, file);
  library.loadState = (id, file) => player.loadState(id, file);
  attachExits(player);
  addEventListener("popstate", () => void player.follow(location.search));
  player.controls.attach();
  player.speaker.unlockOnGesture();
  const dialogs = [
    player.controls.isEditing,
    player.isBackingUp,
    player.isChoosingSecond,
    player.isAtCard,
    library.isShelfOpen,
    library.isAsking,
    devices.isEditing,
  ];
  const followVisibility = () => player.setHidden(document.hidden || dialogs.some((isOpen) => isOpen.value));
  document.addEventListener("visibilitychange", followVisibility);
  for (const isOpen of dialogs) isOpen.subscribe(followVisibility);
  expectFilesInMenu(player).catch(() => {});
  const stopWaiting = effect(() => {
    if (!player.game.value?.jar) return;
    stopWaiting();
    // A game plays as well without a cover.
    import("../library/followPlay.ts").then(({ followPlay }) => followPlay(player)).catch(() => {});
  });

  return player.start(location.search);
}

/** Once the site is stored, getting ready for a JAR downloads nothing. In the menu it cannot make a game stutter. */
async function expectFilesInMenu({ frame, game, library }: Player): Promise<void> {
  const workers = navigator.serviceWorker;
  // `ready` comes earlier, while requests still go to the network. A module that fails there stays failed.
  if (!workers.controller) await new Promise((done) => workers.addEventListener("controllerchange", done));
  effect(() => {
    if (!game.value && frame.value) expectFiles(library);
  });
}
