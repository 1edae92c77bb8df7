import { useRef } from "preact/hooks";
import type { Profile } from "../../handset/profile/Profile.ts";
import { TypingBar } from "../input/TypingBar.tsx";
import { LinkPrompt } from "../play/LinkPrompt.tsx";
import { Phones } from "../play/Phones.tsx";
import { keepFocus } from "../shell/IconButton.tsx";
import { NoticeList } from "../shell/NoticeList.tsx";
import { layOut, type Room } from "../skin/layout.ts";
import { useRoom } from "../skin/useRoom.ts";
import { EmbedBar } from "./EmbedBar.tsx";
import type { EmbeddedPlayer } from "./EmbeddedPlayer.ts";
import "./embed.css";

/** In device pixels for each of the LCD's. Below this the game's text cannot be read. */
const LEAST_READABLE_SCALE = 0.9;
const LEAST_USEFUL_ZOOM = 1.15;

export function EmbedView({ player }: { player: EmbeddedPlayer }) {
  const refusal = player.refusal.value;
  return (
    <div class="embed">
      {refusal ? (
        <main>
          <div class="embed-card" role="alert">
            <strong>{refusal.title}</strong>
            <p>{refusal.detail}</p>
          </div>
        </main>
      ) : (
        <Phone player={player} />
      )}
      <EmbedBar player={player} />
    </div>
  );
}

function Phone({ player }: { player: EmbeddedPlayer }) {
  const element = useRef<HTMLElement>(null);
  const room = useRoom(element);
  const game = player.onlyGame.value;
  const isRunning = player.game.value !== undefined;
  return (
    <main ref={element} class={isRunning ? undefined : "switched-off"}>
      <Phones player={player} zoomed={room !== undefined && needsZoom(player.profile, room)} />
      {game && !isRunning && (
        <div class="embed-card">
          <strong>{game.name}</strong>
          <button type="button" class="button primary" onMouseDown={keepFocus} onClick={() => player.choose()}>
            Play again
          </button>
        </div>
      )}
      <TypingBar typing={player.typing} hasMenuKey={"menu" in player.profile.keys.codes} />
      {game && <NoticeList notices={player.notices} />}
      <LinkPrompt links={player.links} />
    </main>
  );
}

function needsZoom(profile: Profile, room: Room): boolean {
  const [whole, zoomed] = [layOut(profile, room, false), layOut(profile, room, true)];
  if (whole.type !== "phone" || zoomed.type === "phone") return false;
  const { lcdScale } = whole;
  return lcdScale * room.pixelRatio < LEAST_READABLE_SCALE && zoomed.zoomScale > lcdScale * LEAST_USEFUL_ZOOM;
}
