import { internal } from "../../../../kernel/internal.ts";
import { OPAQUE } from "../../../../raster/alpha.ts";
import { Surface } from "../../../../raster/Surface.ts";
import type { Area } from "../../device/Device.ts";
import type { Phone } from "../../Phone.ts";
import { Graphics } from "../Graphics.ts";
import { drawSoftBar, drawStatusBar, type SoftLabels } from "./bars.ts";
import { placeCommands } from "./commands.ts";
import { drawCall, drawNotice, drawOptionsMenu } from "./overlays.ts";
import { drawTicker } from "./tickerTape.ts";
import { drawTouchKeypad } from "./touchKeypad.ts";

const MINUTE_MS = 60_000;

/** Puts the last frame and the phone's own bars and notices together. It costs nothing until a host asks to see it. */
export class Lcd {
  private changes = 0;

  constructor(private readonly phone: Phone) {}

  /** Changes whenever the picture may have. */
  get revision(): number {
    return this.changes + Math.floor(this.phone.date / MINUTE_MS);
  }

  /** Where the current view lies. */
  get area(): Area {
    return this.phone.ui.stage.current?.area ?? this.phone.device.screen.canvas;
  }

  /** What lies between the phone's bars, where its menus and notices go. */
  get frame(): Area {
    return this.phone.ui.stage.current?.frame ?? this.phone.device.screen.canvas;
  }

  get keypad(): Area | null {
    return (this.phone.ui.stage.current ?? this.phone.device.screen).keypad;
  }

  /** What the phone adds to the MIDlet's frame, in words: cheaper to compare than a picture. */
  get chrome(): string {
    const { ui, lifecycle } = this.phone;
    return JSON.stringify([this.softLabels(), ui.stage.current?.title, ui.stage.menu?.selected, lifecycle.state]);
  }

  invalidate(): void {
    this.changes++;
  }

  compose(): Surface {
    const { ui, device, lifecycle } = this.phone;
    const { look, stage } = ui;
    const { width, height } = device.screen;
    const { frame, keypad } = this;
    const surface = new Surface(width, height);
    const g = Graphics.on(surface);
    look.fill(g, "background", { x: 0, y: 0, width, height });
    if (stage.current) copyFrame(ui.painter.front, surface, this.area);

    const isCovered = stage.menu !== undefined || lifecycle.inCall || lifecycle.isParked;
    const free = isCovered ? frame : this.area;
    const bottom = free.y + free.height;
    const top = Math.min(free.y, frame.y);
    if (top > 0) drawStatusBar(g, look, { x: 0, y: 0, width, height: top }, this.caption());
    const { ticker, tickerArea } = stage.current ?? {};
    if (ticker && tickerArea) drawTicker(g, look, tickerArea, ticker);
    const end = keypad?.y ?? height;
    if (bottom < end) drawSoftBar(g, look, { x: 0, y: bottom, width, height: end - bottom }, this.softLabels());
    if (keypad) drawTouchKeypad(g, look, keypad, stage.shown, ui.keypad.held);

    if (lifecycle.inCall) drawCall(g, look, frame, "555-0123");
    else if (lifecycle.isParked) drawNotice(g, look, frame, "Paused", "Press any key");
    else if (stage.menu) drawOptionsMenu(g, look, frame, stage.menu);
    return surface;
  }

  private caption(): string {
    const { ui, date, utcOffset } = this.phone;
    return ui.stage.current?.caption ?? new Date(date + utcOffset * MINUTE_MS).toISOString().slice(11, 16);
  }

  private softLabels(): SoftLabels {
    const { ui, device, lifecycle } = this.phone;
    const { menu, current } = ui.stage;
    if (!current || lifecycle.inCall || lifecycle.isParked) return {};
    if (menu) return menu.labels;

    const { menuKey, menuLabel } = device.commands;
    const placed = placeCommands(current);
    const labels = { soft1: placed.soft1?.[internal].label, soft2: placed.soft2?.[internal].label };
    if (placed.menu.length === 0) return labels;
    return menuKey === "menu" ? { ...labels, menuKey: true } : { ...labels, [menuKey]: menuLabel };
  }
}

function copyFrame(frame: Surface, lcd: Surface, area: Area): void {
  for (let row = 0; row < area.height; row++) {
    const from = row * frame.width;
    const to = (area.y + row) * lcd.width + area.x;
    for (let column = 0; column < area.width; column++) lcd.pixels[to + column] = frame.pixels[from + column] | OPAQUE;
  }
}
