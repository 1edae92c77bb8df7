import { render } from "preact";
import type { Devices } from "../devices/Devices.ts";
import { attachKeyboard } from "../input/keyboard.ts";
import type { Library } from "../library/Library.ts";
import type { Notices } from "../shell/Notices.ts";
import { Player } from "./Player.ts";
import { PlayView } from "./PlayView.tsx";

export function openPlay(devices: Devices, library: Library, notices: Notices): Promise<void> {
  const player = new Player(devices, library, notices);
  render(<PlayView player={player} />, document.body);

  library.play = (id) => player.choose(id);
  attachKeyboard(player.keys, player.typing);
  player.speaker.unlockOnGesture();
  const followVisibility = () => player.setHidden(document.hidden);
  document.addEventListener("visibilitychange", followVisibility);
  followVisibility();

  return player.start(location.search);
}
