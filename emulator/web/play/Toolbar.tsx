import type { Signal } from "@preact/signals";
import { IconButton } from "../shell/IconButton.tsx";
import type { Player } from "./Player.ts";

interface Props {
  player: Player;
  zoomed: Signal<boolean>;
  onFullScreen(): void;
}

export function Toolbar({ player, zoomed, onFullScreen }: Props) {
  const onCall = player.onCall.value;
  const { muted } = player.settings.current;
  return (
    <section class="toolbar" aria-label="Phone controls">
      <IconButton
        icon={onCall ? "hangUp" : "call"}
        label={onCall ? "Hang up" : "Incoming call"}
        urgent={onCall}
        onClick={() => player.toggleCall()}
      />
      <IconButton
        icon={muted ? "muted" : "sound"}
        label="Mute"
        pressed={muted}
        onClick={() => player.settings.change({ muted: !muted })}
      />
      <IconButton
        icon="zoom"
        label="Zoom"
        pressed={zoomed.value}
        onClick={() => {
          zoomed.value = !zoomed.value;
        }}
      />
      <IconButton icon="fullScreen" label="Full screen" onClick={onFullScreen} />
    </section>
  );
}
