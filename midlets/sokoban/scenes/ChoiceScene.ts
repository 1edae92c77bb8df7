import type { Graphics } from "candybar/midp";
import { drawCard } from "../../common/card.ts";
import type { Key } from "../../common/Keypad.ts";
import { Menu } from "../../common/Menu.ts";
import type { MenuActions } from "../../common/MenuScene.ts";
import type { Page } from "../../common/Page.ts";
import type { Scene } from "../../common/Scene.ts";

export type Backdrop = Pick<Scene, "paintStill">;

/** A menu over a picture, with a way back on the left soft key. */
export class ChoiceScene implements Scene {
  readonly softLabel = "Back";
  readonly menu: Menu<string>;

  constructor(
    title: string,
    private readonly actions: MenuActions,
    private readonly backdrop: Backdrop,
    private readonly goBack: () => void,
  ) {
    this.menu = new Menu(title, Object.keys(actions));
  }

  press(key: Key): void {
    if (key === "softLeft" || key === "back") this.goBack();
    const choice = this.menu.press(key);
    if (choice !== null) this.actions[choice]();
  }

  paintStill(g: Graphics, page: Page): void {
    this.backdrop.paintStill(g, page);
    g.setClip(0, 0, page.width, page.height);
    page.clearTargets();
    drawCard(g, page, this.menu, 0, page.height);
  }
}
