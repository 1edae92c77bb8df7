import { useSignal } from "@preact/signals";
import { TypingBar } from "../input/TypingBar.tsx";
import { KeyLegend } from "../play/KeyLegend.tsx";
import { LinkPrompt } from "../play/LinkPrompt.tsx";
import { Phones } from "../play/Phones.tsx";
import { VibrationSwitch } from "../play/VibrationSwitch.tsx";
import { IconButton, keepFocus } from "../shell/IconButton.tsx";
import { NoticeList } from "../shell/NoticeList.tsx";
import { FullScreen } from "../touch/FullScreen.tsx";
import type { PublishedPlayer } from "./PublishedPlayer.ts";
import "./published.css";

/** The author's page: the Play view's frame, with their name on it and nothing but their games in it. */
export function PublishedView({ player }: { player: PublishedPlayer }) {
  const zoomed = useSignal(true);
  const isFullScreen = useSignal(false);
  if (isFullScreen.value) return <FullScreen player={player} onLeave={() => (isFullScreen.value = false)} />;

  const enterFullScreen = () => {
    // Where it is missing or refused, as in some frames, the mode fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
    isFullScreen.value = true;
  };
  const { muted } = player.settings.current;
  const game = player.game.value;
  const onlyGame = player.onlyGame.value;
  const ended = player.hasStarted.value && !game ? onlyGame : undefined;
  const isOneOfSeveral = game && !onlyGame;
  return (
    <div class="app published">
      <header class="masthead">
        <img src="icons/192.png" alt="" />
        <h1>{player.title}</h1>
      </header>
      <section class="toolbar" aria-label="Phone controls">
        <IconButton
          icon={muted ? "muted" : "sound"}
          label="Mute"
          pressed={muted}
          onClick={() => player.settings.change({ muted: !muted })}
        />
        <IconButton icon="zoom" label="Zoom" pressed={zoomed.value} onClick={() => (zoomed.value = !zoomed.value)} />
        <IconButton icon="fullScreen" label="Full screen" onClick={enterFullScreen} />
      </section>
      {player.states.value?.bar}
      <main class={ended ? "switched-off" : undefined}>
        {player.hasStarted.value && <Phones player={player} zoomed={zoomed.value} />}
        {ended && (
          <button
            type="button"
            class="button primary play-again"
            onMouseDown={keepFocus}
            onClick={() => player.choose(ended.id)}
          >
            Play again
          </button>
        )}
        <TypingBar typing={player.typing} hasMenuKey={"menu" in player.profile.keys.codes} />
        <NoticeList notices={player.notices} />
        <LinkPrompt links={player.links} />
      </main>
      <section class="now-playing" aria-label="About the game" aria-live="polite">
        {isOneOfSeveral && <h2>{game.name}</h2>}
        <p>{isOneOfSeveral ? game.description : player.site.description}</p>
        {isOneOfSeveral && (
          <button type="button" class="link" onMouseDown={keepFocus} onClick={() => player.quit()}>
            All games
          </button>
        )}
      </section>
      <VibrationSwitch settings={player.settings} />
      <KeyLegend player={player} />
      <footer class="small-print">
        <a href="licenses.txt" target="_blank" rel="noopener" onMouseDown={keepFocus}>
          Licences
        </a>
      </footer>
    </div>
  );
}
