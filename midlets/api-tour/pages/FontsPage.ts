import { Canvas, Font, Graphics } from "candybar/midp";
import { Page } from "../Page.ts";

const SAMPLES = [
  { text: "Small", size: Font.SIZE_SMALL },
  { text: "Medium" },
  { text: "Large", size: Font.SIZE_LARGE },
  { text: "Bold", style: Font.STYLE_BOLD },
  { text: "Italic", style: Font.STYLE_ITALIC },
  { text: "Underlined", style: Font.STYLE_UNDERLINED },
  { text: "Monospace", face: Font.FACE_MONOSPACE },
  { text: "Привет, мир" },
  { text: "Γειά σου" },
  { text: "你好 こんにちは" },
  { text: "안녕하세요" },
];

class FontsCanvas extends Canvas {
  private first = 0;

  paint(g: Graphics): void {
    g.setColor(0xffffff);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    g.setColor(0x000000);
    let y = 1;
    for (const sample of SAMPLES.slice(this.first)) {
      const { text, face = Font.FACE_SYSTEM, style = Font.STYLE_PLAIN, size = Font.SIZE_MEDIUM } = sample;
      const font = Font.getFont(face, style, size);
      if (y + font.getHeight() > this.getHeight()) break;
      g.setFont(font);
      g.drawString(text, this.getWidth() >> 1, y, Graphics.TOP | Graphics.HCENTER);
      y += font.getHeight();
    }
  }

  /** Up and down scroll, as a small screen holds only a few lines. */
  keyPressed(keyCode: number): void {
    const action = this.getGameAction(keyCode);
    if (action === Canvas.UP && this.first > 0) this.first--;
    if (action === Canvas.DOWN && this.first < SAMPLES.length - 1) this.first++;
    this.repaint();
  }
}

export class FontsPage extends Page {
  readonly screen = new FontsCanvas();
}
