import type { Area } from "../../device/Device.ts";
import { Graphics } from "../Graphics.ts";
import type { Look } from "./Look.ts";
import type { SoftLabels } from "./Menu.ts";

/** Signal, battery, and a caption between them: the time, or a title. */
export function drawStatusBar(g: Graphics, look: Look, bar: Area, caption: string): void {
  const unit = Math.max(1, Math.min(Math.floor(bar.height / 7), Math.floor(bar.width / 80)));
  const { x, width } = look.inset(bar);
  const top = bar.y + ((bar.height - 5 * unit) >> 1);
  look.bar(g, "bar", bar, "bottom");
  g.setColor(look.colors.barText);
  for (let level = 1; level <= 5; level++) {
    g.fillRect(x + (level - 1) * (unit + 1), top + (5 - level) * unit, unit, level * unit);
  }
  const battery = x + width - 9 * unit;
  g.drawRect(battery, top, 8 * unit - 1, 5 * unit - 1);
  g.fillRect(battery + 2, top + 2, 7 * unit - 4, 5 * unit - 4);
  g.fillRect(battery + 8 * unit, top + unit + (unit >> 1), unit, 2 * unit + (unit & 1));

  const margin = 9 * unit + 2 * look.padding;
  const between = { ...bar, x: bar.x + margin, width: bar.width - 2 * margin };
  look.label(g, caption, look.barFont, "barText", between, Graphics.HCENTER);
}

export function drawSoftBar(g: Graphics, look: Look, bar: Area, labels: SoftLabels): void {
  const inner = look.inset(bar);
  const middle = labels.menuKey ? 4 * look.padding + 4 : look.padding;
  const width = (inner.width - middle) >> 1;
  look.bar(g, "bar", bar, "top");
  look.label(g, labels.soft1 ?? "", look.labelFont, "barText", { ...inner, width });
  const right = { ...inner, x: inner.x + inner.width - width, width };
  look.label(g, labels.soft2 ?? "", look.labelFont, "barText", right, Graphics.RIGHT);
  if (!labels.menuKey) return;
  for (const offset of [-4, 0, 4])
    g.fillRect(bar.x + (bar.width >> 1) - 5, bar.y + (bar.height >> 1) + offset - 1, 10, 2);
}

/** Where the LCD keeps no strip for the labels, a menu gives up its own bottom rows. Returns what is left of `area`. */
export function makeRoomForLabels(g: Graphics, look: Look, area: Area, labels: SoftLabels): Area {
  if (look.hasSoftBar) return area;
  const height = area.height - look.barHeight;
  drawSoftBar(g, look, { ...area, y: area.y + height, height: look.barHeight }, labels);
  return { ...area, height };
}
