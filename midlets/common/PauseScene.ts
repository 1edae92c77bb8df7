import type { Graphics } from "candybar/midp";
import { drawCard } from "./card.ts";
import type { HelpTopic } from "./HelpScene.ts";
import { type MenuActions, MenuScene } from "./MenuScene.ts";
import type { Page } from "./Page.ts";
import type { Scene, SceneHost } from "./Scene.ts";

/** A menu over the frozen game: "Resume", then the game's own rows. */
export class PauseScene extends MenuScene {
  constructor(
    host: SceneHost,
    private readonly play: Scene,
    help: readonly HelpTopic[],
    actions: MenuActions,
  ) {
    super(host, help, { Resume: () => host.show(play), ...actions }, "PAUSED");
  }

  paintStill(g: Graphics, page: Page): void {
    this.play.paintStill(g, page);
    this.play.paintMoving?.(g, page);
    g.setClip(0, 0, page.width, page.height);
    page.clearTargets();
    // High on the screen, so that the player can see where things stand before going on.
    drawCard(g, page, this.menu, 0, Math.min(page.height, (this.menu.rows.length + 5) * page.lineHeight));
  }
}
