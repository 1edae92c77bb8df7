import { render } from "preact";
import { attachKeyboard } from "../input/keyboard.ts";
import { attachExits } from "../play/attachExits.ts";
import { EmbeddedPlayer } from "./EmbeddedPlayer.ts";
import { EmbedView } from "./EmbedView.tsx";

export function openEmbed(): Promise<void> {
  const player = new EmbeddedPlayer();
  render(<EmbedView player={player} />, document.body);

  attachKeyboard(player.keys, player.typing);
  attachExits(player);
  player.speaker.unlockOnGesture();
  const followVisibility = () => player.setHidden(document.hidden);
  document.addEventListener("visibilitychange", followVisibility);
  followVisibility();
  // The phone's keys and the buttons keep a click from moving the focus, even into the frame.
  addEventListener("pointerdown", () => focus(), { capture: true });
  // The browser would open a dropped file in the game's place.
  for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

  return player.start(location.search);
}
