import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { MethodCall } from "../../../kernel/Callback.ts";
import { Service } from "../../../kernel/Service.ts";
import { aliases } from "../common/aliases.ts";
import { Mixer, Phrase, TRACK_COUNT, TRACK_DEFAULTS, TRACK_EVENTS, TRACK_STATES, Track } from "../common/phrases.ts";

interface PhraseTrackListener {
  eventNotify(trackNumber: number, event: number): Outcome;
}

class PhraseData extends Phrase {
  getUseTracks(): number {
    return PhrasePlayer.getPlayer().countHolding(this);
  }
}

class PhraseTrack extends Track {
  static readonly DEFAULT_VOLUME = TRACK_DEFAULTS.DEFAULT_VOLUME;
  static readonly DEFAULT_PANPOT = TRACK_DEFAULTS.DEFAULT_PANPOT;
  static readonly NO_DATA = TRACK_STATES.NO_DATA;
  static readonly READY = TRACK_STATES.READY;
  static readonly PLAY = TRACK_STATES.PLAYING;
  static readonly ENDING = 4;
  static readonly PAUSE = TRACK_STATES.PAUSED;
  static readonly MASTER = 0;
  static readonly SLAVE = 1;

  setPhraseData(data: Phrase): void {
    this.halt();
    this.setPhrase(data);
  }

  removePhraseData(): void {
    for (const track of new Set([...this.group, this])) track.clear();
  }

  play(loop?: number): void {
    if (!this.isPaused) super.play(loop);
  }

  setVolume(volume: number): void {
    super.setVolume(volume === -1 ? PhraseTrack.DEFAULT_VOLUME : volume);
  }

  setMute(isMuted: boolean): void {
    this.mute(isMuted);
    if (!isMuted) this.setVolume(PhraseTrack.DEFAULT_VOLUME);
  }

  getIsMaster(): number {
    return this.getSyncMaster() ? PhraseTrack.SLAVE : PhraseTrack.MASTER;
  }

  getPlayingTime(): number {
    return Math.round((this.voice?.duration ?? 0) / 1000);
  }

  getPosition(): number {
    return Math.round((this.voice?.mediaTime ?? 0) / 1000);
  }

  seek(ms: number): void {
    if (this.getState() !== PhraseTrack.READY) return;
    for (const track of this.group as PhraseTrack[]) track.voice?.seek(ms * 1000);
  }

  protected report(event: number): void {
    if (!this.listener || event === TRACK_EVENTS.EV_PAUSE) return;
    this.notify(new MethodCall(this.listener as PhraseTrackListener, "eventNotify", this.getID(), event));
  }
}

class PhrasePlayer extends Mixer {
  static getPlayer(): PhrasePlayer {
    return PHRASE_PLAYER.current();
  }

  getTrack(): Track | null {
    return this.tracks.size < TRACK_COUNT ? super.getTrack() : null;
  }

  countHolding(phrase: Phrase): number {
    return [...this.tracks.values()].filter((track) => track.getPhrase() === phrase).length;
  }

  protected newTrack(id: number): Track {
    return new PhraseTrack(id);
  }
}

const PHRASE_PLAYER = new Service(() => new PhrasePlayer(), {
  id: "lg phrases",
  type: "mmpp.media.phrase.PhrasePlayer",
});

declare({
  host: PhraseData,
  java: `class mmpp.media.phrase.PhraseData @api(lg)
    new(byte[])
    new(String) throws IOException
    int getSize()
    int getUseTracks()`,
});

declare({
  java: `interface mmpp.media.phrase.PhraseTrackListener @api(lg)
    void eventNotify(int, int) @callback`,
});

declare({
  host: PhraseTrack,
  java: `class mmpp.media.phrase.PhraseTrack @api(lg)
    void setPhraseData(PhraseData) @clock
    void removePhraseData() @clock
    int getPanpot()
    void setPanpot(int)
    int getVolume()
    void setVolume(int)
    void setMute(boolean)
    int getIsMaster()
    int getPlayingTime()
    int getState() @clock
    int getPosition() @clock
    void seek(int) @clock
    void play(int) @clock
    void play() @clock
    void pause() @clock
    void resume() @clock
    void stop() @clock`,
  natives: aliases<Track>({
    "PhraseData getPhraseData()": "getPhrase",
    "void setMaster(PhraseTrack)": "setSubjectTo",
    "PhraseTrack getMaster()": "getSyncMaster",
    "void setPhraseTrackListener(PhraseTrackListener)": "setEventListener",
    "int getNumber()": "getID",
    "boolean getMute()": "isMute",
  }),
});

declare({
  host: PhrasePlayer,
  java: `class mmpp.media.phrase.PhrasePlayer @api(lg)
    static PhrasePlayer getPlayer()
    PhraseTrack getTrack()
    int getTrackCount()
    void kill() @clock
    void pause() @clock
    void resume() @clock`,
  natives: aliases<Mixer>({
    "void closePlayer() @clock": "disposePlayer",
    "void closeTrack(PhraseTrack) @clock": "disposeTrack",
  }),
});
