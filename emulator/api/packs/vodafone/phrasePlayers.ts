// `com.vodafone.v10.sound`, and JBlend's `com.jblend.media.smaf.phrase`, which J-Phone's handsets had before it.

import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { Service } from "../../../kernel/Service.ts";
import { aliases } from "../common/aliases.ts";
import { Mixer, Phrase, TRACK_COUNT, TRACK_DEFAULTS, TRACK_EVENTS, TRACK_STATES, Track } from "../common/phrases.ts";

class Sound extends Phrase {}
class SoundTrack extends Track {}

class SoundPlayer extends Mixer {
  static getPlayer(): SoundPlayer {
    return SOUND_PLAYER.current();
  }

  protected newTrack(id: number): Track {
    return new SoundTrack(id);
  }
}

class JBlendPhrase extends Phrase {}
class AudioPhrase extends Phrase {}
class PhraseTrack extends Track {}

class AudioPhraseTrack extends Track {
  getNumber(): number {
    return this.getID() - TRACK_COUNT;
  }
}

class PhrasePlayer extends Mixer {
  static getPlayer(): PhrasePlayer {
    return PHRASE_PLAYER.current();
  }

  getAudioTrack(number?: number): Track {
    return this.lend(TRACK_COUNT, number);
  }

  protected newTrack(id: number): Track {
    return id < TRACK_COUNT ? new PhraseTrack(id) : new AudioPhraseTrack(id);
  }
}

const VODAFONE = "com.vodafone.v10.sound";
const JBLEND = "com.jblend.media.smaf.phrase";

const SOUND_PLAYER = new Service(() => new SoundPlayer(), { id: "vodafone sound", type: `${VODAFONE}.SoundPlayer` });
const PHRASE_PLAYER = new Service(() => new PhrasePlayer(), { id: "jblend phrases", type: `${JBLEND}.PhrasePlayer` });

const USER_EVENTS = Object.fromEntries(Array.from({ length: 16 }, (_, number) => [`EV_USER_${number}`, number]));

for (const prefix of [`${VODAFONE}.Sound`, `${JBLEND}.Phrase`]) {
  declare({ host: { ...TRACK_EVENTS, ...USER_EVENTS }, java: `interface ${prefix}EventType @api(vodafone)` });
  declare({
    java: `interface ${prefix}TrackListener @api(vodafone)
      void eventOccurred(int) @callback`,
  });
}

for (const [host, name] of [
  [Sound, `${VODAFONE}.Sound`],
  [JBlendPhrase, `${JBLEND}.Phrase`],
  [AudioPhrase, `${JBLEND}.AudioPhrase`],
] as const) {
  declare({
    host,
    java: `class ${name} @api(vodafone)
      new(String) throws IOException
      new(byte[])
      int getSize()
      int getUseTracks()`,
  });
}

const TRACK_METHODS = `void play() @clock
  void play(int) @clock
  void stop() @clock
  void pause() @clock
  void resume() @clock
  int getState() @clock
  void mute(boolean)
  boolean isMute()
  void setVolume(int)
  int getVolume()
  void setPanpot(int)
  int getPanpot()`;

declare({
  host: Object.assign(SoundTrack, TRACK_STATES),
  java: `class ${VODAFONE}.SoundTrack @api(vodafone)
    ${TRACK_METHODS}
    int getID()
    void setSubjectTo(SoundTrack)
    SoundTrack getSyncMaster()
    void setEventListener(SoundTrackListener)`,
  natives: aliases<Track>({
    "void setSound(Sound) @clock": "setPhrase",
    "Sound getSound()": "getPhrase",
    "void removeSound() @clock": "removePhrase",
  }),
});

declare({
  host: Object.assign(PhraseTrack, TRACK_STATES, TRACK_DEFAULTS),
  java: `class ${JBLEND}.PhraseTrack @api(vodafone)
    ${TRACK_METHODS}
    int getID()
    void setPhrase(Phrase) @clock
    Phrase getPhrase()
    void removePhrase() @clock
    void setSubjectTo(PhraseTrack)
    PhraseTrack getSyncMaster()
    void setEventListener(PhraseTrackListener)`,
});

declare({
  host: Object.assign(AudioPhraseTrack, TRACK_STATES, TRACK_DEFAULTS),
  java: `class ${JBLEND}.AudioPhraseTrack @api(vodafone)
    ${TRACK_METHODS}
    void setPhrase(AudioPhrase) @clock
    AudioPhrase getPhrase()
    void removePhrase() @clock
    void setEventListener(PhraseTrackListener)`,
  natives: aliases<AudioPhraseTrack>({ "int getID()": "getNumber" }),
});

const playerMethods = (prefix: string) => `static ${prefix}Player getPlayer()
  ${prefix}Track getTrack()
  ${prefix}Track getTrack(int)
  int getTrackCount()
  void disposeTrack(${prefix}Track) @clock
  void disposePlayer() @clock
  void kill() @clock
  void pause() @clock
  void resume() @clock`;

declare({
  host: SoundPlayer,
  java: `class ${VODAFONE}.SoundPlayer @api(vodafone)
    ${playerMethods("Sound")}`,
});

declare({
  host: PhrasePlayer,
  java: `class ${JBLEND}.PhrasePlayer @api(vodafone)
    ${playerMethods("Phrase")}
    AudioPhraseTrack getAudioTrack()
    AudioPhraseTrack getAudioTrack(int)`,
  natives: aliases<Mixer>({
    "int getAudioTrackCount()": "getTrackCount",
    "void disposeAudioTrack(AudioPhraseTrack) @clock": "disposeTrack",
  }),
});
