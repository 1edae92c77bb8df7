import {
  Choice,
  ChoiceGroup,
  Class,
  Command,
  Form,
  Gauge,
  IOException,
  type Item,
  type ItemStateListener,
  Manager,
  MediaException,
  type Player,
  type PlayerListener,
  StringItem,
  ToneControl,
} from "candybar/midp";
import { Page } from "../Page.ts";

const CLIPS = [
  { name: "Tones", path: null, type: null },
  { name: "MIDI", path: "/chime.mid", type: "audio/midi" },
  { name: "WAV", path: "/chime.wav", type: "audio/x-wav" },
  { name: "ADPCM WAV", path: "/chime-adpcm.wav", type: "audio/x-wav" },
  { name: "AMR", path: "/chime.amr", type: "audio/amr" },
  { name: "MP3", path: "/chime.mp3", type: "audio/mpeg" },
];
const { VERSION, TEMPO, C4 } = ToneControl;
/** The tempo is a quarter of the beats a minute. Each note is followed by its length, in 64ths. */
const TONES = Int8Array.of(VERSION, 1, TEMPO, 30, C4, 8, C4 + 4, 8, C4 + 7, 16);
const PLAY = new Command("Play", Command.OK, 1);

export class SoundPage extends Page implements ItemStateListener, PlayerListener {
  private readonly format = new ChoiceGroup(
    "Format",
    Choice.POPUP,
    CLIPS.map((clip) => clip.name),
    null,
  );
  private readonly volume = new Gauge("Volume", true, 10, 7);
  private readonly events = new StringItem("Events", "none yet");
  readonly screen = new Form("Sound", [this.format, this.volume, this.events]);
  private player: Player | null = null;
  private heard: string[] = [];

  start(): void {
    this.screen.addCommand(PLAY);
    this.screen.setItemStateListener(this);
  }

  stop(): void {
    this.player?.close();
    this.player = null;
  }

  commandAction(): void {
    this.stop();
    this.heard = [];
    try {
      this.player = this.createPlayer();
      this.applyVolume();
      this.player.addPlayerListener(this);
      this.player.start();
    } catch (error) {
      if (!(error instanceof MediaException || error instanceof IOException)) throw error;
      this.events.setText(error.toString());
    }
  }

  itemStateChanged(item: Item): void {
    if (item === this.volume) this.applyVolume();
  }

  playerUpdate(player: Player, event: string): void {
    // A player that has been replaced still reports that it closed.
    if (player !== this.player) return;
    this.heard = [...this.heard.slice(-2), event];
    this.events.setText(this.heard.join(", "));
  }

  /** A player has no controls until it is realized. */
  private createPlayer(): Player {
    const { path, type } = CLIPS[this.format.getSelectedIndex()];
    const stream = path && Class.getResourceAsStream(path);
    const player = stream ? Manager.createPlayer(stream, type) : Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
    player.realize();
    player.getControl("ToneControl")?.setSequence(TONES);
    return player;
  }

  private applyVolume(): void {
    this.player?.getControl("VolumeControl").setLevel(10 * this.volume.getValue());
  }
}
