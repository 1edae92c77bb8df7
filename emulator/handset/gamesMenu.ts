import { fromBase64 } from "@exodus/bytes/base64.js";
import { Command, Display, Image, List, MIDlet } from "../api/midp/index.ts";
import { EVENTS } from "../api/midp/lcdui/system/events.ts";
import { LOOK } from "../api/midp/lcdui/system/Look.ts";
import { TOUCH } from "../api/midp/lcdui/system/Touch.ts";
import { Phone } from "../api/midp/Phone.ts";
import type { Suite } from "../api/midp/Suite.ts";
import { RoutedEvent } from "../kernel/EventQueue.ts";
import { internal } from "../kernel/internal.ts";
import { decodeImage } from "../raster/codecs/decodeImage.ts";
import { Surface } from "../raster/Surface.ts";
import type { CatalogEntry } from "../suite/Catalog.ts";
import type { Handset } from "./Handset.ts";
import { type Input, POINTER_PHASES } from "./session/Input.ts";

const ICON_SIZE = 24;

/** A game pad, for a game that brings no icon. */
const PLAIN_ICON = [
  " ######### ",
  "##o########",
  "#ooo####*##",
  "##o###*####",
  "###########",
  "####   ####",
  " ##     ## ",
];
const PLAIN_COLORS: Record<string, number> = { "#": 0xff5d6678, o: 0xffffffff, "*": 0xffffc94d };

/** The phone's menu of games. It is a MIDlet like any other, so it takes each handset's size, keys and look. */
export function gamesMenu(games: readonly CatalogEntry[], onChoose: (id: string) => void, selectedId?: string): Suite {
  const holdsSelected = ({ id, midlets = [] }: CatalogEntry): boolean =>
    id === selectedId || midlets.some(holdsSelected);

  class GamesMenu extends MIDlet {
    private readonly top = this.listOf(
      "Games & Apps",
      games.filter(({ api }) => !api || Phone.current().apis.has(api)),
    );

    startApp(): void {
      if (Display.getDisplay(this).getCurrent()) return;
      const suite = games.find((game) => game.midlets?.some(holdsSelected));
      if (suite) this.choose(suite);
      else Display.getDisplay(this).setCurrent(this.top);
    }
    pauseApp(): void {}
    destroyApp(): void {}

    private listOf(title: string, entries: readonly CatalogEntry[]): List {
      const list = iconList(title, entries);
      if (entries.length === 0) return list;
      list.setSelectedIndex(Math.max(0, entries.findIndex(holdsSelected)), true);
      list.addCommand(new Command("Play", Command.OK, 1));
      list.setCommandListener({
        commandAction: (command) => {
          if (command.getCommandType() === Command.BACK) Display.getDisplay(this).setCurrent(this.top);
          else this.choose(entries[list.getSelectedIndex()]);
        },
      });
      return list;
    }

    /** A suite of several MIDlets opens a list of its own. */
    private choose({ id, name, midlets }: CatalogEntry): void {
      if (!midlets) {
        onChoose(id);
        return;
      }
      const list = this.listOf(name, midlets);
      list.addCommand(new Command("Back", Command.BACK, 1));
      Display.getDisplay(this).setCurrent(list);
    }
  }

  return {
    attributes: new Map([
      ["MIDlet-Name", "Games menu"],
      ["MIDlet-Vendor", "Candybar"],
    ]),
    resources: new Map(),
    createMIDlet: () => void new GamesMenu(),
  };
}

/** Sends the menu an input. Whoever sees a list of games clicks on it, so it takes a pointer on any handset. */
export function sendToMenu(handset: Handset, input: Input): void {
  const events = EVENTS.of(handset.phone);
  const touch = TOUCH.of(handset.phone);
  if ("x" in input) events.post(new RoutedEvent(touch, POINTER_PHASES[input.type], input.x, input.y));
  else handset.send(input);
}

function iconList(title: string, games: readonly CatalogEntry[]): List {
  const { device } = Phone.current();
  const { width, height } = device.screen.canvas;
  const iconSize = ICON_SIZE * Math.max(1, Math.floor(Math.min(width, height) / 120));
  const list = new List(title, List.IMPLICIT);
  for (const { name, icon } of games) {
    list.append(name, LOOK.current().isCramped ? null : Image.of(fitIcon(decodeIcon(icon), iconSize)));
  }
  // Not by setFitPolicy, which a MIDP 1.0 phone lacks.
  list[internal].choice.fitPolicy = List.TEXT_WRAP_OFF;
  return list;
}

/** A game with a damaged icon, or none, is still worth listing. */
export function decodeIcon(base64: string | null): Surface {
  try {
    return decodeImage(fromBase64(base64 ?? ""));
  } catch {
    return plainIcon();
  }
}

function plainIcon(): Surface {
  const icon = new Surface(PLAIN_ICON[0].length, PLAIN_ICON.length);
  icon.pixels.set([...PLAIN_ICON.join("")].map((mark) => PLAIN_COLORS[mark] ?? 0));
  return icon;
}

/** Centres an icon in a square: enlarged by a whole number to keep its pixels even, or shrunk to fit. */
export function fitIcon({ pixels, width, height }: Surface, size: number): Surface {
  const square = new Surface(size, size);
  const fit = size / Math.max(width, height);
  const scale = fit < 1 ? fit : Math.floor(fit);
  const [columns, rows] = [Math.floor(width * scale), Math.floor(height * scale)];
  const corner = ((size - rows) >> 1) * size + ((size - columns) >> 1);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      square.pixels[corner + y * size + x] = pixels[Math.floor(y / scale) * width + Math.floor(x / scale)];
    }
  }
  return square;
}
