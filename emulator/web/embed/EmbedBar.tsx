import { useLayoutEffect, useState } from "preact/hooks";
import { linkTo } from "../shell/address.ts";
import { IconButton } from "../shell/IconButton.tsx";
import type { EmbeddedPlayer } from "./EmbeddedPlayer.ts";

export function EmbedBar({ player }: { player: EmbeddedPlayer }) {
  const hasFocus = useWindowFocus();
  const game = player.onlyGame.value;
  const { muted } = player.settings.current;
  const storageFailure = player.notices.storageFailure.value;
  return (
    <footer>
      <h1>{game?.name ?? "Candybar"}</h1>
      {game && (
        <IconButton
          icon={muted ? "muted" : "sound"}
          label="Mute"
          pressed={muted}
          onClick={() => player.settings.change({ muted: !muted })}
        />
      )}
      <p class="embed-status" role="status">
        {game && !hasFocus && <span class="focus-hint">Click to use the keyboard</span>}
        {game && storageFailure && <span title={storageFailure}>Progress is not saved</span>}
      </p>
      <a href={linkTo({ ...player.address, game: game?.id })} target="_blank" rel="noopener">
        Open<span class="if-wide"> in Candybar</span>
      </a>
    </footer>
  );
}

function useWindowFocus(): boolean {
  const [hasFocus, setHasFocus] = useState(document.hasFocus());
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["focus", "blur"]) addEventListener(type, () => setHasFocus(type === "focus"), listening);
    return () => listening.abort();
  }, []);
  return hasFocus;
}
