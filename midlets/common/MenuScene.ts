import type { Graphics } from "candybar/midp";
import { HelpScene, type HelpTopic } from "./HelpScene.ts";
import type { Key } from "./Keypad.ts";
import { Menu } from "./Menu.ts";
import type { Page } from "./Page.ts";
import type { Scene, SceneHost } from "./Scene.ts";

/** What each row of a menu does, by its label. */
export type MenuActions = Readonly<Record<string, () => void>>;

/** A scene that is a menu, with help on the left soft key. */
export abstract class MenuScene implements Scene {
  readonly softLabel = "Help";
  protected readonly menu: Menu<string>;

  constructor(
    protected readonly host: SceneHost,
    private readonly help: readonly HelpTopic[],
    private readonly actions: MenuActions,
    title: string | null = null,
  ) {
    this.menu = new Menu(title, Object.keys(actions));
  }

  abstract paintStill(g: Graphics, page: Page): void;

  press(key: Key): void {
    if (key === "softLeft") this.host.show(new HelpScene(this.host, this.help, this));
    const choice = this.menu.press(key);
    if (choice !== null) this.actions[choice]();
  }
}
