import { Canvas, Display, Font, Graphics, MIDlet, System } from "candybar/midp";

const LINES = ["开始游戏，Level 1。", "繁體中文「遊戲」", "ゲームを始める！", "게임 시작 ＡＢＣ１２３"];

class Sampler extends Canvas {
  constructor(private readonly midlet: MIDlet) {
    super();
  }

  paint(g: Graphics): void {
    g.setColor(0xffffff);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    g.setColor(0);
    let y = 0;
    for (const style of [Font.STYLE_PLAIN, Font.STYLE_BOLD]) {
      g.setFont(Font.getFont(Font.FACE_SYSTEM, style, Font.SIZE_MEDIUM));
      for (const line of LINES) {
        g.drawString(line, 2, y, Graphics.TOP | Graphics.LEFT);
        y += g.getFont().getHeight();
      }
    }
    System.out.println(`painted ${Font.getDefaultFont().stringWidth("中")}`);
  }

  keyPressed(code: number): void {
    const display = Display.getDisplay(this.midlet);
    if (code === Canvas.KEY_NUM1) display.vibrate(60_000);
    if (code === Canvas.KEY_NUM2) display.flashBacklight(60_000);
    if (code === Canvas.KEY_NUM3) display.vibrate(1);
    if (code !== Canvas.KEY_NUM4) return;
    for (let n = 0; n < 5000; n++) this.midlet.platformRequest(`http://localhost/more-games?n=${n}&<b>`);
    this.midlet.notifyDestroyed();
  }
}

/** Writes in three scripts. Its keys shake the phone, flash it, and ask to open a page. */
export default class Showy extends MIDlet {
  startApp(): void {
    Display.getDisplay(this).setCurrent(new Sampler(this));
  }
  pauseApp(): void {}
  destroyApp(): void {}
}
