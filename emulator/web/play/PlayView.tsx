import { useSignal } from "@preact/signals";
import { SoundSettings } from "../audio/SoundSettings.tsx";
import { BackupsButton } from "../backup/BackupsButton.tsx";
import { DEFAULT_PROFILE } from "../defaultProfile.ts";
import { DevicePicker } from "../devices/DevicePicker.tsx";
import { EditButton } from "../devices/EditButton.tsx";
import { essentialsOf } from "../devices/essentialsOf.ts";
import { Unprovided } from "../devices/Unprovided.tsx";
import { TypingBar } from "../input/TypingBar.tsx";
import { YourGames } from "../library/YourGames.tsx";
import { Brand } from "../shell/Brand.tsx";
import { keepFocus } from "../shell/IconButton.tsx";
import { NoticeList } from "../shell/NoticeList.tsx";
import type { FullScreen } from "../touch/FullScreen.tsx";
import { KeyLegend } from "./KeyLegend.tsx";
import { LinkPrompt } from "./LinkPrompt.tsx";
import { NowPlaying } from "./NowPlaying.tsx";
import { Phones } from "./Phones.tsx";
import type { Player } from "./Player.ts";
import { Toolbar } from "./Toolbar.tsx";
import { VibrationSwitch } from "./VibrationSwitch.tsx";

/** On a narrow page the close-up takes the whole phone's place, so there it starts switched off. */
const WIDE_PAGE = "(orientation: landscape)";

export function PlayView({ player }: { player: Player }) {
  const zoomed = useSignal(matchMedia(WIDE_PAGE).matches);
  const fullScreen = useSignal<typeof FullScreen | undefined>(undefined);
  const enterFullScreen = async () => {
    // Asked for while the click still counts. Where it is missing or refused, the mode fills the window.
    const request = document.documentElement.requestFullscreen?.().catch(() => {});
    try {
      fullScreen.value = (await import("../touch/FullScreen.tsx")).FullScreen;
    } catch {
      player.notices.add("Full screen could not be downloaded", "Reload the page to try again.");
      await request;
      if (document.fullscreenElement) await document.exitFullscreen();
    }
  };
  if (fullScreen.value) return <fullScreen.value player={player} onLeave={() => (fullScreen.value = undefined)} />;

  const { profile } = player;
  const states = player.states.value;
  return (
    <div class="app">
      <Brand current="play" address={player.address} beforeLeaving={() => player.end()} />
      <Toolbar player={player} zoomed={zoomed} onFullScreen={enterFullScreen} />
      {states?.bar}
      <main>
        <Phones player={player} zoomed={zoomed.value} />
        <TypingBar typing={player.typing} hasMenuKey={"menu" in profile.keys.codes} />
        <NoticeList notices={player.notices} />
        <LinkPrompt links={player.links} />
      </main>
      <NowPlaying player={player} />
      {player.connections.value?.panel}
      <YourGames library={player.library} />
      <BackupsButton player={player} />
      <DevicePicker
        devices={player.devices}
        title="Handset"
        chosen={[profile]}
        picksOne
        summary={[profile.name, essentialsOf(profile)]}
        strict={player.strict.value}
        onPick={(picked) => picked.id !== profile.id && player.switchTo(picked)}
        onStrict={(strict) => player.setStrict(strict)}
      >
        <EditButton
          devices={player.devices}
          profile={profile}
          onSave={(saved) => player.switchTo(saved)}
          onDelete={() => player.switchTo(DEFAULT_PROFILE)}
        />
        <Unprovided profile={profile} />
      </DevicePicker>
      <SoundSettings settings={player.settings} speaker={player.speaker} notices={player.notices} />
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
