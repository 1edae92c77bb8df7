import { Graphics } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import type { Scene, SceneHost } from "../../common/Scene.ts";

export const NOT_STORED = "The phone's storage is full, busy or unreadable.";

/** A message over the scene that it returns to at any key. */
export class NoticeScene implements Scene {
  readonly softLabel = "OK";

  constructor(
    private readonly host: SceneHost,
    readonly text: string,
    private readonly under: Scene,
  ) {}

  press(): void {
    this.host.show(this.under);
  }

  paintStill(g: Graphics, page: Page): void {
    const { width, padding, lineHeight } = page;
    const lines = page.wrap(this.text, width - 4 * padding - 2);
    const height = lines.length * lineHeight + 4 * padding;
    const top = Math.max(0, (page.height - height) >> 1);
    this.under.paintStill(g, page);
    g.setClip(0, 0, width, page.height);
    page.clearTargets();
    page.drawPanel(g, padding, top, width - 2 * padding, height);
    g.setFont(page.font);
    g.setColor(page.theme.text);
    for (const [row, line] of lines.entries()) {
      page.drawText(g, line, width >> 1, top + 2 * padding + row * lineHeight, Graphics.HCENTER);
    }
  }
}
