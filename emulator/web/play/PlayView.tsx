import { useSignal } from "@preact/signals";
import { SoundSettings } from "../audio/SoundSettings.tsx";
import { DevicePicker } from "../devices/DevicePicker.tsx";
import { EditButton } from "../devices/EditButton.tsx";
import { essentialsOf } from "../devices/Model.ts";
import { TypingBar } from "../input/TypingBar.tsx";
import { YourGames } from "../library/YourGames.tsx";
import { DEFAULT_PROFILE } from "../models.ts";
import { Brand } from "../shell/Brand.tsx";
import { NoticeList } from "../shell/NoticeList.tsx";
import { KeyLegend } from "./KeyLegend.tsx";
import { LinkPrompt } from "./LinkPrompt.tsx";
import { NowPlaying } from "./NowPlaying.tsx";
import type { Player } from "./Player.ts";
import { Stage } from "./Stage.tsx";
import { Toolbar } from "./Toolbar.tsx";

/** On a narrow page the close-up takes the whole phone's place, so there it starts switched off. */
const WIDE_PAGE = "(orientation: landscape)";

export function PlayView({ player }: { player: Player }) {
  const zoomed = useSignal(matchMedia(WIDE_PAGE).matches);
  const { profile } = player;
  const states = player.states.value;
  return (
    <div class="app">
      <Brand current="play" address={player.address} />
      <Toolbar player={player} zoomed={zoomed} />
      {states?.bar}
      <main>
        <Stage player={player} zoomed={zoomed.value} />
        <TypingBar typing={player.typing} hasMenuKey={"menu" in profile.keys.codes} />
        <NoticeList notices={player.notices} />
        <LinkPrompt links={player.links} />
      </main>
      <NowPlaying player={player} />
      <YourGames library={player.library} />
      <DevicePicker
        devices={player.devices}
        title="Handset"
        chosen={[profile]}
        summary={[profile.name, essentialsOf(profile)]}
        strict={player.strict.value}
        onPick={(picked) => player.switchTo(picked)}
        onStrict={(strict) => player.setStrict(strict)}
      >
        <EditButton
          devices={player.devices}
          profile={profile}
          onSave={(saved) => player.switchTo(saved)}
          onDelete={() => player.switchTo(DEFAULT_PROFILE)}
        />
      </DevicePicker>
      <SoundSettings settings={player.settings} speaker={player.speaker} notices={player.notices} />
      <KeyLegend player={player} />
    </div>
  );
}
