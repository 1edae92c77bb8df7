import { useSignal } from "@preact/signals";
import logo from "./logo.svg";
import { KeyLegend } from "./play/KeyLegend.tsx";
import { NoticeList } from "./play/NoticeList.tsx";
import { NowPlaying } from "./play/NowPlaying.tsx";
import type { Player } from "./play/Player.ts";
import { Stage } from "./play/Stage.tsx";
import { Toolbar } from "./play/Toolbar.tsx";
import "./App.css";

/** On a narrow page the close-up takes the whole phone's place, so there it starts switched off. */
const WIDE_PAGE = "(orientation: landscape)";

export function App({ player }: { player: Player }) {
  const zoomed = useSignal(matchMedia(WIDE_PAGE).matches);
  return (
    <div class="app">
      <header class="brand">
        <img src={logo} alt="" width="32" height="32" />
        <div>
          <h1>Candybar</h1>
          <p>{player.profile.name}</p>
        </div>
      </header>
      <Toolbar player={player} zoomed={zoomed} />
      <main>
        <Stage player={player} zoomed={zoomed.value} />
        <NoticeList notices={player.notices} />
      </main>
      <NowPlaying player={player} />
      <KeyLegend profile={player.profile} />
    </div>
  );
}
