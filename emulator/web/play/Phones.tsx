import type { Player } from "./Player.ts";
import { Stage } from "./Stage.tsx";

/** The phone, with any second one and whatever stands over them. */
export function Phones({ player, zoomed }: { player: Player; zoomed: boolean }) {
  const connections = player.connections.value;
  return (
    <>
      {connections?.pairStage(zoomed) ?? <Stage seat={player} zoomed={zoomed} />}
      {connections?.signs}
    </>
  );
}
