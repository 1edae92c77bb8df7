import { Display, Form, Manager, MIDlet, type Player, System, ToneControl } from "candybar/midp";

/** After the version come pairs of a note and its length. 60 is middle C, and 16 is a quarter note. */
const TUNE = Int8Array.of(ToneControl.VERSION, 1, 60, 16, 64, 16, 67, 16, 72, 16, 67, 16, 64, 16);

export default class MusicBox extends MIDlet {
  private readonly form = new Form("Music box");
  private player: Player | null = null;

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.form);
    this.play();
  }

  pauseApp(): void {
    this.release();
  }

  destroyApp(): void {
    this.release();
  }

  private play(): void {
    this.player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
    this.player.realize();
    this.player.getControl("ToneControl")?.setSequence(TUNE);
    this.player.setLoopCount(-1);
    this.player.start();
    System.out.println("A player has started.");
  }

  private release(): void {
    this.player?.close();
    this.player = null;
  }
}
