import { Canvas, Display, type Graphics, Manager, MIDlet, RecordStore, System } from "candybar/midp";

/** The compiler cannot count the turns of this loop, so only the watchdog ends it. */
const hang = (() => {}).constructor("turn", "for (;;) turn();");

/** Prints all that it hears, and turns white while a key is down. 7 beeps, 8 saves, 9 throws and 0 hangs. */
class ProbeCanvas extends Canvas {
  lit = false;

  paint(g: Graphics) {
    g.setColor(this.lit ? 0xffffff : 0);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
  }

  showNotify() {
    System.out.println("showNotify");
  }

  hideNotify() {
    System.out.println("hideNotify");
  }

  keyPressed(code: number) {
    System.out.println(`down ${code}`);
    this.lit = true;
    this.repaint();
    if (code === Canvas.KEY_NUM7) Manager.playTone(69, 100, 100);
    if (code === Canvas.KEY_NUM8) RecordStore.openRecordStore("probe", true).addRecord(new Int8Array(1), 0, 1);
    if (code === Canvas.KEY_NUM9) throw new Error("<b>nine</b> is broken");
    if (code === Canvas.KEY_NUM0) hang(() => System.out.println("still here"));
  }

  keyReleased(code: number) {
    System.out.println(`up ${code}`);
    this.lit = false;
    this.repaint();
  }
}

export default class Probe extends MIDlet {
  canvas = new ProbeCanvas();

  startApp() {
    System.out.println(`startApp with ${RecordStore.openRecordStore("probe", true).getNumRecords()} records`);
    Display.getDisplay(this).setCurrent(this.canvas);
  }

  pauseApp() {
    System.out.println("pauseApp");
  }

  destroyApp(unconditional: boolean) {
    System.out.println(`destroyApp ${unconditional}`);
  }
}
