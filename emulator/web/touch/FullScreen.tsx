import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TypingBar } from "../input/TypingBar.tsx";
import { LinkPrompt } from "../play/LinkPrompt.tsx";
import type { Player } from "../play/Player.ts";
import { lcdOf } from "../play/Stage.tsx";
import { NoticeList } from "../shell/NoticeList.tsx";
import { Lcd } from "../skin/Lcd.tsx";
import { crisp, fit } from "../skin/layout.ts";
import { useEffects } from "../skin/useEffects.ts";
import { useRoom } from "../skin/useRoom.ts";
import { keepAwake } from "./keepAwake.ts";
import { PauseDialog } from "./PauseDialog.tsx";
import { ThumbKeys } from "./ThumbKeys.tsx";
import { Tools } from "./Tools.tsx";
import { takeOverWindow } from "./takeOverWindow.ts";
import { useMedia } from "./useMedia.ts";
import "./FullScreen.css";

/** From this pixel ratio on, uneven LCD pixels do not show, so a small screen is filled instead. */
const FINE_DISPLAY = 2;

/** The game and nothing else, with keys for thumbs on a touch screen. It takes the Play view's place. */
export function FullScreen({ player, onLeave }: { player: Player; onLeave(): void }) {
  const { profile } = player;
  const isPlaying = player.game.value !== undefined;
  const isPaused = useSignal(false);
  const wantsKeys = useSignal<boolean | undefined>(undefined);
  const isHandheld = useMedia("(pointer: coarse)");
  // Upright, a touch handset fills the display, and its own keys are large enough.
  const needsNoKeys = useMedia("(orientation: portrait)") && profile.screen.touch;
  const hasKeys = wantsKeys.value ?? (isHandheld && !needsNoKeys);

  useLayoutEffect(() => takeOverWindow(onLeave), []);
  // Coming back is the player's way of resuming. A game that pauses itself for a call will still ask.
  useLayoutEffect(() => {
    if (player.onCall.value) player.toggleCall();
  }, []);
  useLayoutEffect(() => {
    letGo(player);
    return () => letGo(player);
  }, [hasKeys]);
  useLayoutEffect(() => (isPlaying ? keepAwake() : undefined), [isPlaying]);
  return (
    <main
      class="full-screen"
      style={{ "--aspect": profile.screen.height / profile.screen.width, "--body": profile.skin.body.color }}
      onContextMenu={(event) => event.target instanceof HTMLTextAreaElement || event.preventDefault()}
    >
      <h1>{player.game.value?.name ?? "Games"}</h1>
      <div class={hasKeys ? "console with-keys" : "console"}>
        <Tools player={player} onPause={() => (isPaused.value = true)} onLeave={onLeave} />
        <div class="display">
          <TypingBar typing={player.typing} hasMenuKey={"menu" in profile.keys.codes} />
          <Screen player={player} isHandheld={isHandheld} />
        </div>
        {hasKeys && <ThumbKeys profile={profile} keys={player.keys} />}
      </div>
      <div class="messages">
        {player.connections.value?.signs}
        <NoticeList notices={player.notices} />
        <LinkPrompt links={player.links} />
      </div>
      {isPaused.value && (
        <PauseDialog
          player={player}
          hasKeys={hasKeys}
          onKeys={(isOn) => (wantsKeys.value = isOn)}
          onClose={() => (isPaused.value = false)}
        />
      )}
    </main>
  );
}

/** A control that vanishes from under a thumb never hears it lift. */
function letGo(player: Player): void {
  player.controls.releaseAll();
  player.fastForward(false);
  player.states.value?.act("rewind", false);
}

function Screen({ player, isHandheld }: { player: Player; isHandheld: boolean }) {
  const element = useRef<HTMLDivElement>(null);
  const room = useRoom(element);
  const classes = useEffects(player.effects, player.settings);
  const largest = room ? fit(player.profile.screen, room.width, room.height) : 0;
  const scale = isHandheld && devicePixelRatio >= FINE_DISPLAY ? largest : crisp(largest, devicePixelRatio);
  return (
    <div class={classes} ref={element}>
      <div class="zoom">{room && <Lcd label="Phone screen" {...lcdOf(player)} scale={scale} />}</div>
    </div>
  );
}
