import { Canvas, Class, Display, Manager, MIDlet, type Player, System } from "candybar/midp";

/** A digit plays the resource of that name. The test supplies the resources. */
class JukeboxCanvas extends Canvas {
  private player: Player | undefined;

  paint() {}

  keyPressed(code: number) {
    this.player?.close();
    this.player = Manager.createPlayer(Class.getResourceAsStream(`/${code - Canvas.KEY_NUM0}`), "");
    this.player.start();
  }

  showNotify() {
    System.out.println("shown");
  }
}

export default class Jukebox extends MIDlet {
  startApp() {
    Display.getDisplay(this).setCurrent(new JukeboxCanvas());
  }

  pauseApp() {}

  destroyApp() {}
}
