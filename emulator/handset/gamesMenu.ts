import { fromBase64 } from "@exodus/bytes/base64.js";
import { Canvas, Command, Display, Graphics, Image, MIDlet } from "../midp/index.ts";
import { Phone } from "../midp/Phone.ts";
import type { Suite } from "../midp/Suite.ts";
import type { CatalogEntry } from "./Catalog.ts";

const ICON_SIZE = 24;

/** The phone's menu of games. It is a MIDlet like any other, so it takes each handset's size, keys and look. */
export function gamesMenu(games: readonly CatalogEntry[], onChoose: (id: string) => void, selectedId?: string): Suite {
  const selected = Math.max(
    0,
    games.findIndex((game) => game.id === selectedId),
  );

  class GamesMenu extends MIDlet {
    private readonly list = new GameList(games, selected, onChoose);

    startApp(): void {
      Display.getDisplay(this).setCurrent(this.list);
    }
    pauseApp(): void {}
    destroyApp(): void {}
  }

  return {
    attributes: new Map([
      ["MIDlet-Name", "Games menu"],
      ["MIDlet-Vendor", "Candybar"],
    ]),
    resources: new Map(),
    createMIDlet: () => new GamesMenu(),
  };
}

class GameList extends Canvas {
  private readonly icons: (Image | undefined)[];

  constructor(
    private readonly games: readonly CatalogEntry[],
    private selected: number,
    private readonly onChoose: (id: string) => void,
  ) {
    super();
    this.icons = games.map(({ icon }) => (icon ? decodeIcon(fromBase64(icon)) : undefined));
    this.addCommand(new Command("Play", Command.OK, 1));
    this.setCommandListener({ commandAction: () => this.choose() });
  }

  paint(g: Graphics): void {
    const { look } = Phone.current().ui;
    const width = this.getWidth();
    const heading = { x: 0, y: 0, width, height: look.boldFont.getHeight() + 2 * look.padding };
    look.fill(g, "background", { ...heading, height: this.getHeight() });
    look.fill(g, "title", heading);
    look.label(g, "Games & Apps", look.boldFont, "titleText", look.inset(heading));

    const height = Math.max(look.font.getHeight(), ICON_SIZE) + look.padding;
    const rows = Math.max(1, Math.floor((this.getHeight() - heading.height) / height));
    const first = Math.max(0, this.selected - rows + 1);
    for (let index = first; index < Math.min(this.games.length, first + rows + 1); index++) {
      const row = { x: 0, y: heading.height + (index - first) * height, width, height };
      const isSelected = index === this.selected;
      const icon = this.icons[index];
      const indent = ICON_SIZE + 2 * look.padding;
      if (isSelected) look.fill(g, "highlight", row);
      if (icon) g.drawImage(icon, indent >> 1, row.y + (height >> 1), Graphics.HCENTER | Graphics.VCENTER);
      const text = { ...row, x: indent, width: width - indent - look.padding };
      look.label(g, this.games[index].name, look.font, isSelected ? "highlightText" : "text", text);
    }
  }

  keyPressed(keyCode: number): void {
    if (this.getGameAction(keyCode) === Canvas.FIRE) this.choose();
    else this.keyRepeated(keyCode);
  }

  keyRepeated(keyCode: number): void {
    const action = this.getGameAction(keyCode);
    if (action !== Canvas.UP && action !== Canvas.DOWN) return;
    const count = this.games.length;
    this.selected = (this.selected + (action === Canvas.UP ? count - 1 : 1)) % count;
    this.repaint();
  }

  private choose(): void {
    this.onChoose(this.games[this.selected].id);
  }
}

/** A game with a damaged icon is still worth listing. */
function decodeIcon(bytes: Uint8Array): Image | undefined {
  try {
    return Image.createImage(bytes, 0, bytes.length);
  } catch {
    return undefined;
  }
}
