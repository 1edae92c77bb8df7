import { render } from "preact";
import { Signs } from "../controls/Signs.tsx";
import { attachExits } from "../play/attachExits.ts";
import { fetchSiteFile } from "../shell/suiteServer.ts";
import { PublishedPlayer } from "./PublishedPlayer.ts";
import { PublishedView } from "./PublishedView.tsx";

export async function openPublished(): Promise<void> {
  const player = new PublishedPlayer(await (await fetchSiteFile("suites/index.json")).json());
  render(
    <>
      <PublishedView player={player} />
      <Signs player={player} />
    </>,
    document.body,
  );

  attachExits(player);
  player.controls.attach();
  player.speaker.unlockOnGesture();
  const isHidden = () => document.hidden || player.controls.isEditing.value;
  document.addEventListener("visibilitychange", () => player.setHidden(isHidden()));
  player.controls.isEditing.subscribe(() => player.setHidden(isHidden()));
  // The phone's keys and the buttons keep a click from moving the focus, even into a frame.
  addEventListener("pointerdown", () => focus(), { capture: true });
  // The browser would open a dropped file in the game's place.
  for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

  await player.start(location.search);
}
