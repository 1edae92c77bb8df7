// `com.siemens.mp.media` is a draft of JSR 135, which Siemens shipped on its MIDP 1.0 phones.

import { declare, declareExceptions } from "../../../jvm/declarations/ApiClass.ts";
import { Exception } from "../../../jvm/lang/exceptions.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { saveAs } from "../../../kernel/forms.ts";
import type { InputStream } from "../../cldc/io/InputStream.ts";
import { Manager, openSound } from "../../midp/media/Manager.ts";
import { MediaException } from "../../midp/media/MediaException.ts";
import { Playback } from "../../midp/media/Playback.ts";
import { Player } from "../../midp/media/Player.ts";
import { PLAYER_EVENTS } from "../../midp/media/playerEvents.ts";
import type { Speaker } from "../../midp/media/Speaker.ts";
import { ToneControl } from "../../midp/media/ToneControl.ts";
import { VolumeControl } from "../../midp/media/VolumeControl.ts";
import { Phone } from "../../midp/Phone.ts";
import { probeAny } from "../common/soundFile.ts";

const MEDIA = "com.siemens.mp.media";

class SiemensMediaException extends Exception {
  static readonly javaName: string = `${MEDIA}.MediaException`;
}

/** Gives what the standard classes throw its Siemens name. */
function translated<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    throw error instanceof MediaException ? new SiemensMediaException(error.message) : error;
  }
}

class SiemensPlayback extends Playback {}
class SiemensVolumeControl extends VolumeControl {}
class SiemensToneControl extends ToneControl {}

class SiemensPlayer extends Player {
  constructor(speaker: Speaker, contentType: string, clip?: Clip) {
    super(speaker, contentType, clip, SiemensPlayback);
    this.controls.set("VolumeControl", new SiemensVolumeControl(this.playback));
    if (this.controls.has("ToneControl")) this.controls.set("ToneControl", new SiemensToneControl(this.playback));
  }

  start(): void {
    translated(() => super.start());
  }

  getTimeBase(): TimeBase {
    return new TimeBase();
  }

  setTimeBase(master: TimeBase | null): void {
    if (master && !(master instanceof TimeBase)) throw new SiemensMediaException("players follow the phone's clock");
  }
}

class TimeBase {
  getTime(): number {
    return Phone.current().clock.now * 1000;
  }
}

class SiemensManager {
  static readonly TONE_DEVICE_LOCATOR = Manager.TONE_DEVICE_LOCATOR;
  static readonly MIDI_DEVICE_LOCATOR = Manager.MIDI_DEVICE_LOCATOR;
  static readonly getSupportedContentTypes = Manager.getSupportedContentTypes;
  static readonly getSupportedProtocols = Manager.getSupportedProtocols;
  static readonly playTone = Manager.playTone;

  static createPlayer(source: string | InputStream): Player {
    return translated(() =>
      openSound(source, {
        probe: probeAny,
        newPlayer: (speaker, type, clip) => new SiemensPlayer(speaker, type, clip),
      }),
    );
  }

  static getSystemTimeBase(): TimeBase {
    return new TimeBase();
  }
}

declareExceptions([SiemensMediaException], "siemens");

declare({ java: `interface ${MEDIA}.Control @api(siemens)` });

declare({
  java: `interface ${MEDIA}.Controllable @api(siemens)
    Control[] getControls()
    Control getControl(String)`,
});

declare({
  java: `interface ${MEDIA}.TimeBase @api(siemens)
    long getTime() @clock`,
});

declare({
  host: { ...PLAYER_EVENTS },
  java: `interface ${MEDIA}.PlayerListener @api(siemens)
    void playerUpdate(Player, String, Object) @callback`,
});

declare({
  host: SiemensPlayer,
  java: `interface ${MEDIA}.Player extends Controllable @api(siemens)
    static final int CLOSED, UNREALIZED, REALIZED, PREFETCHED, STARTED
    static final long TIME_UNKNOWN
    void realize() throws MediaException
    void prefetch() throws MediaException
    void deallocate()
    void close()
    long getDuration()
    String getContentType()
    void setLoopCount(int)
    void addPlayerListener(PlayerListener)
    void removePlayerListener(PlayerListener)
    TimeBase getTimeBase()
    void setTimeBase(TimeBase) throws MediaException
    void start() throws MediaException @clock
    void stop() throws MediaException @clock
    long setMediaTime(long) throws MediaException @clock
    long getMediaTime() @clock
    int getState() @clock`,
});

declare({
  java: `interface ${MEDIA}.control.VolumeControl extends ${MEDIA}.Control @api(siemens)
    void setMute(boolean)
    boolean isMuted()
    int setLevel(int)
    int getLevel()`,
});

declare({
  host: SiemensToneControl,
  java: `interface ${MEDIA}.control.ToneControl extends ${MEDIA}.Control @api(siemens)
    static final byte SILENCE, VERSION, TEMPO, RESOLUTION, BLOCK_START, BLOCK_END, PLAY_BLOCK, SET_VOLUME, REPEAT
    static final byte C4
    void setSequence(byte[])`,
});

declare({
  host: SiemensPlayer,
  java: `private class candybar.siemens.PhonePlayer implements ${MEDIA}.Player`,
  saved: { version: 1, fields: { controls: `Map<string, ${MEDIA}.Control>` } },
});

saveAs("Siemens.Playback", SiemensPlayback, {
  version: 1,
  fields: { player: `${MEDIA}.Player`, listeners: `Set<${MEDIA}.PlayerListener>` },
});

for (const [host, name] of [
  [TimeBase, "TimeBase"],
  [SiemensVolumeControl, "control.VolumeControl"],
  [SiemensToneControl, "control.ToneControl"],
] as const) {
  declare({ host, java: `private class candybar.siemens.Phone${name.split(".").at(-1)} implements ${MEDIA}.${name}` });
}

declare({
  host: SiemensManager,
  java: `final class ${MEDIA}.Manager @api(siemens)
    static String[] getSupportedContentTypes(String)
    static String[] getSupportedProtocols(String)
    static Player createPlayer(String) throws IOException, MediaException
    static Player createPlayer(InputStream, String) throws IOException, MediaException @waits
    static void playTone(int, int, int) throws MediaException
    static TimeBase getSystemTimeBase()`,
});
