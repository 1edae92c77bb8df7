import { internal } from "../../../../kernel/internal.ts";
import { Service } from "../../../../kernel/Service.ts";
import { OPAQUE } from "../../../../raster/alpha.ts";
import { drawSolid } from "../../../../raster/blit.ts";
import { filledSurface } from "../../../../raster/rectangles.ts";
import type { Surface } from "../../../../raster/Surface.ts";
import { LIFECYCLE } from "../../midlet/Lifecycle.ts";
import type { Phone } from "../../Phone.ts";
import { questionOn } from "../../security/Permissions.ts";
import { Graphics } from "../Graphics.ts";
import { drawSoftBar, drawStatusBar } from "./bars.ts";
import { placeCommands } from "./commands.ts";
import { KEYPAD } from "./Keypad.ts";
import { LOOK } from "./Look.ts";
import type { SoftLabels } from "./Menu.ts";
import { drawCall, drawNotice, drawOptionsMenu } from "./overlays.ts";
import { PAINTER } from "./Painter.ts";
import { STAGE } from "./Stage.ts";
import { drawTicker } from "./tickerTape.ts";
import { drawTouchKeypad } from "./touchKeypad.ts";

const MINUTE_MS = 60_000;

/** Puts the last frame and the phone's own bars and notices together. It costs nothing until a host asks to see it. */
export class Lcd {
  constructor(private readonly phone: Phone) {}

  /** Changes whenever the picture may have. */
  get revision(): number {
    return STAGE.of(this.phone).lcdChanges + Math.floor(this.phone.date / MINUTE_MS);
  }

  /** What the phone adds to the MIDlet's frame, in words: cheaper to compare than a picture. */
  get chrome(): string {
    const lifecycle = LIFECYCLE.of(this.phone);
    return JSON.stringify([
      this.softLabels(),
      STAGE.of(this.phone).current?.title,
      STAGE.of(this.phone).menu?.selected,
      lifecycle.state,
    ]);
  }

  compose(): Surface {
    const { device } = this.phone;
    const lifecycle = LIFECYCLE.of(this.phone);
    const look = LOOK.of(this.phone);
    const stage = STAGE.of(this.phone);
    const { width, height } = device.screen;
    const { area, frame, keypad } = stage;
    if (lifecycle.isClosed) return filledSurface(width, height, OPAQUE);
    const surface = filledSurface(width, height, 0);
    const g = Graphics.on(surface);
    look.fill(g, "background", { x: 0, y: 0, width, height });
    const question = questionOn(this.phone);
    question?.draw(g);
    if (question) return surface;
    if (stage.current) drawSolid(g.pen, PAINTER.of(this.phone).front, area.x, area.y, area.width, area.height);

    const isCovered = stage.menu !== undefined || lifecycle.inCall || lifecycle.isParked;
    const free = isCovered ? frame : area;
    const bottom = free.y + free.height;
    const top = Math.min(free.y, frame.y);
    if (top > 0) drawStatusBar(g, look, { x: 0, y: 0, width, height: top }, this.caption());
    const { ticker, tickerArea } = stage.current ?? {};
    if (ticker && tickerArea) drawTicker(g, look, tickerArea, ticker);
    const end = keypad?.y ?? height;
    if (bottom < end) drawSoftBar(g, look, { x: 0, y: bottom, width, height: end - bottom }, this.softLabels());
    if (keypad) drawTouchKeypad(g, look, keypad, stage.shown, KEYPAD.of(this.phone).held);

    if (lifecycle.inCall) drawCall(g, look, frame, "555-0123");
    else if (lifecycle.isParked) drawNotice(g, look, frame, "Paused", "Press any key");
    else if (stage.menu) drawOptionsMenu(g, look, frame, stage.menu);
    return surface;
  }

  private caption(): string {
    const { date, utcOffset } = this.phone;
    return STAGE.of(this.phone).current?.caption ?? new Date(date + utcOffset * MINUTE_MS).toISOString().slice(11, 16);
  }

  private softLabels(): SoftLabels {
    const { device } = this.phone;
    const lifecycle = LIFECYCLE.of(this.phone);
    const { menu, current } = STAGE.of(this.phone);
    if (!current || lifecycle.inCall || lifecycle.isParked) return {};
    if (menu) return menu.labels;

    const { menuKey, menuLabel } = device.commands;
    const placed = placeCommands(current);
    const labels = { soft1: placed.soft1?.[internal].label, soft2: placed.soft2?.[internal].label };
    if (placed.menu.length === 0) return labels;
    return menuKey === "menu" ? { ...labels, menuKey: true } : { ...labels, [menuKey]: menuLabel };
  }
}

export const LCD = new Service((phone: Phone) => new Lcd(phone));
