import { Graphics, Int } from "candybar/midp";
import type { Key } from "./Keypad.ts";
import type { Page } from "./Page.ts";
import type { Scene, SceneHost } from "./Scene.ts";

export interface HelpTopic {
  readonly title: string;
  readonly paragraphs: readonly { readonly text: string; readonly color?: number }[];
}

const SCROLL_BAR_WIDTH = 3;

/** Help, a topic to a page. Up and down scroll, and run on into the next topic; left, right and fire turn the page. */
export class HelpScene implements Scene {
  readonly softLabel = "Back";
  private topic = 0;
  private scroll = 0;
  /** Depends on how the text wraps, so painting sets it. */
  private maxScroll = 0;

  constructor(
    private readonly host: SceneHost,
    private readonly topics: readonly HelpTopic[],
    private readonly previous: Scene,
  ) {}

  press(key: Key): void {
    if (key === "softLeft" || key === "back") this.host.show(this.previous);
    else if (key === "up" && this.scroll > 0) this.scroll--;
    else if (key === "down" && this.scroll < this.maxScroll) this.scroll++;
    else this.turnPage(key === "up" || key === "left" ? -1 : 1);
  }

  paintStill(g: Graphics, page: Page): void {
    const { theme, padding, lineHeight } = page;
    g.setColor(theme.panel);
    g.fillRect(0, 0, page.width, page.height);
    page.addTarget(0, 0, page.width, page.height >> 1, () => "up");
    page.addTarget(0, page.height >> 1, page.width, page.height >> 1, () => "down");
    const top = page.height >= 3 * lineHeight ? this.paintHeading(g, page) + padding : 0;

    const textWidth = page.width - 3 * padding - SCROLL_BAR_WIDTH;
    const lines = this.topics[this.topic].paragraphs.flatMap(({ text, color }) =>
      page.wrap(text, textWidth).map((line) => ({ line, color })),
    );
    const visible = Math.max(1, Int.div(page.height - top, lineHeight));
    this.maxScroll = Math.max(0, lines.length - visible);
    this.scroll = Math.min(this.scroll, this.maxScroll);
    g.setFont(page.font);
    for (const [row, { line, color }] of lines.slice(this.scroll, this.scroll + visible).entries()) {
      g.setColor(page.isColor && color !== undefined ? color : theme.text);
      page.drawText(g, line, padding, top + row * lineHeight, Graphics.LEFT);
    }
    if (this.maxScroll === 0) return;

    const x = page.width - padding - SCROLL_BAR_WIDTH;
    const track = page.height - top - padding;
    g.setColor(theme.border);
    g.fillRect(x + 1, top, 1, track);
    g.setColor(theme.highlight);
    const thumbTop = top + Int.div(track * this.scroll, lines.length);
    g.fillRect(x, thumbTop, SCROLL_BAR_WIDTH, Int.div(track * visible, lines.length) + 1);
  }

  private turnPage(step: number): void {
    this.topic = (this.topic + step + this.topics.length) % this.topics.length;
    this.scroll = 0;
  }

  /** Returns its height. */
  private paintHeading(g: Graphics, page: Page): number {
    const { padding } = page;
    const height = page.lineHeight + padding;
    const heading = `< ${this.topics[this.topic].title} ${this.topic + 1}/${this.topics.length} >`;
    g.setColor(page.theme.highlight);
    g.fillRect(0, 0, page.width, height);
    g.setColor(page.theme.highlightText);
    g.setFont(page.boldFont);
    page.drawText(g, heading, page.width >> 1, padding >> 1, Graphics.HCENTER);
    return height;
  }
}
