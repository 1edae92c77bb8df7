import { fromBase64 } from "@exodus/bytes/base64.js";
import { internal } from "../cldc/internal.ts";
import type { Area } from "../midp/device/Device.ts";
import { Canvas, Command, Display, type Graphics, MIDlet } from "../midp/index.ts";
import { makeRoomForLabels } from "../midp/lcdui/system/bars.ts";
import { placeCommands } from "../midp/lcdui/system/commands.ts";
import { Phone } from "../midp/Phone.ts";
import type { Suite } from "../midp/Suite.ts";
import { decodeImage } from "../raster/codecs/decodeImage.ts";
import type { Surface } from "../raster/Surface.ts";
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
  private readonly icons: (Surface | undefined)[];
  private readonly play = new Command("Play", Command.OK, 1);
  /** Where each game in sight was last painted, by its index. */
  private rows = new Map<number, Area>();

  constructor(
    private readonly games: readonly CatalogEntry[],
    private selected: number,
    private readonly onChoose: (id: string) => void,
  ) {
    super();
    this.icons = games.map(({ icon }) => (icon ? decodeIcon(fromBase64(icon)) : undefined));
    this.addCommand(this.play);
    this.setCommandListener({ commandAction: () => this.choose() });
  }

  paint(g: Graphics): void {
    const { look } = Phone.current().ui;
    const whole = { x: 0, y: 0, width: this.getWidth(), height: this.getHeight() };
    const labels = { [placeCommands(this[internal]).soft1 ? "soft1" : "soft2"]: this.play.getLabel() };
    look.fill(g, "background", whole);
    const area = look.heading(g, "Games & Apps", makeRoomForLabels(g, look, whole, labels));

    const iconSize = look.isCramped
      ? 0
      : ICON_SIZE * Math.max(1, Math.floor(Math.min(whole.width, whole.height) / 120));
    const height = Math.max(look.rowHeight, iconSize + look.padding);
    this.rows = look.list(g, area, this.games.length, this.selected, height);
    for (const [index, row] of this.rows) {
      const icon = this.icons[index];
      look.row(g, this.games[index].name, row, index === this.selected, iconSize && iconSize + look.padding);
      if (icon) drawIcon(g, icon, row.x + look.padding, row.y + ((row.height - iconSize) >> 1), iconSize);
    }
  }

  pointerPressed(_x: number, y: number): void {
    const touched = [...this.rows].find(([, row]) => y >= row.y && y < row.y + row.height);
    if (!touched) return;
    [this.selected] = touched;
    this.repaint();
    this.choose();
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
function decodeIcon(bytes: Uint8Array): Surface | undefined {
  try {
    return decodeImage(bytes);
  } catch {
    return undefined;
  }
}

/** Centres an icon in a square: enlarged by a whole number to keep its pixels even, or shrunk to fit. */
function drawIcon(g: Graphics, { pixels, width, height }: Surface, left: number, top: number, size: number): void {
  const fit = size / Math.max(width, height);
  const scale = fit < 1 ? fit : Math.floor(fit);
  const [columns, rows] = [Math.floor(width * scale), Math.floor(height * scale)];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const argb = pixels[Math.floor(y / scale) * width + Math.floor(x / scale)];
      if (argb >>> 24 < 0x80) continue;
      g.setColor(argb);
      g.fillRect(left + ((size - columns) >> 1) + x, top + ((size - rows) >> 1) + y, 1, 1);
    }
  }
}
