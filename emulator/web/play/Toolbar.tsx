import type { Signal } from "@preact/signals";
import { SoundButtons } from "../audio/SoundButtons.tsx";
import { IconButton } from "../shell/IconButton.tsx";
import type { Player } from "./Player.ts";

export function Toolbar({ player, zoomed }: { player: Player; zoomed: Signal<boolean> }) {
  const onCall = player.onCall.value;
  return (
    <section class="toolbar" aria-label="Phone controls">
      <IconButton
        icon={onCall ? "hangUp" : "call"}
        label={onCall ? "Hang up" : "Incoming call"}
        urgent={onCall}
        onClick={() => player.toggleCall()}
      />
      <SoundButtons settings={player.settings} speaker={player.speaker} notices={player.notices} />
      <IconButton
        icon="zoom"
        label="Zoom"
        pressed={zoomed.value}
        onClick={() => {
          zoomed.value = !zoomed.value;
        }}
      />
    </section>
  );
}
