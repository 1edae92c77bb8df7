import type { Direction } from "../../checking/pixels.ts";
import { crawls, SnakePlayer, turned } from "../../checking/SnakePlayer.ts";
import { point, scenario } from "../../checking/scenario.ts";

const TOUR: readonly Direction[] = ["down", "left", "up", "right"];

export const snakeSteers = scenario((launch) => {
  const players = ["motorola-e398", "nokia-6230i"].map((device) => new SnakePlayer(launch(device)));
  const moves = crawls(players[0]);
  if (!moves.passed) return [moves];

  const steering = players.map((player) => {
    const ignored = TOUR.find((way) => player.step(way) !== way || player.step() !== way);
    return point(`It steers on the ${player.phone.profile.name}`, !ignored, {
      yes: "It followed all four arrows.",
      no: `It did not turn and keep going ${ignored} when that arrow was pressed. Set \`heading\` by the key's game action.`,
    });
  });
  if (!steering[0].passed) return [moves, ...steering];

  const [player] = players;
  const reversed = TOUR.find((way) => player.step(way) !== way || player.step(turned(way, 2)) !== way);
  const keepsOn = point("It does not turn back on itself", !reversed, {
    yes: "It ignored the opposite arrow, whichever way it was going.",
    no: `It was going ${reversed}, and the opposite arrow turned it onto its own neck. That key should do nothing.`,
  });
  return [moves, ...steering, keepsOn];
});
