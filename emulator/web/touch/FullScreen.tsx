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
import { ThumbKeys } from "./ThumbKeys.tsx";
import { Tools } from "./Tools.tsx";
import { takeOverWindow } from "./takeOverWindow.ts";
import "./FullScreen.css";

/** From this pixel ratio on, uneven LCD pixels do not show, so a small screen is filled instead. */
const FINE_DISPLAY = 2;

/** The game and nothing else, with keys for thumbs on a touch screen. It takes the Play view's place. */
export function FullScreen({ player, onLeave }: { player: Player; onLeave(): void }) {
  const hasKeys = useSignal(matchMedia("(pointer: coarse)").matches);
  const { profile } = player;
  const isPlaying = player.game.value !== undefined;
  useLayoutEffect(() => takeOverWindow(onLeave), []);
  useLayoutEffect(() => () => player.fastForward(false), []);
  useLayoutEffect(() => (isPlaying ? keepAwake() : undefined), [isPlaying]);
  return (
    <main
      class="full-screen"
      style={{ "--aspect": profile.screen.height / profile.screen.width, "--body": profile.skin.body.color }}
      onContextMenu={(event) => event.target instanceof HTMLTextAreaElement || event.preventDefault()}
    >
      <h1>{player.game.value?.name ?? "Games"}</h1>
      <div class={hasKeys.value ? "console with-keys" : "console"}>
        <Tools player={player} hasKeys={hasKeys} onLeave={onLeave} />
        <div class="display">
          <TypingBar typing={player.typing} hasMenuKey={"menu" in profile.keys.codes} />
          <Screen player={player} isHandheld={hasKeys.value} />
        </div>
        {hasKeys.value && <ThumbKeys profile={profile} keys={player.keys} />}
      </div>
      <div class="messages">
        <NoticeList notices={player.notices} />
        <LinkPrompt links={player.links} />
      </div>
    </main>
  );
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
