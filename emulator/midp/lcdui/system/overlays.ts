import { internal } from "../../../cldc/internal.ts";
import type { Area } from "../../device/Device.ts";
import { Graphics } from "../Graphics.ts";
import type { Look } from "./Look.ts";
import type { OptionsMenu } from "./OptionsMenu.ts";

/** A list that rises from the bottom of `area`, scrolled to keep the selected Command in sight. */
export function drawOptionsMenu(g: Graphics, look: Look, area: Area, menu: OptionsMenu): void {
  const rowHeight = look.font.getHeight() + look.padding;
  const rows = Math.max(1, Math.min(menu.commands.length, Math.floor((area.height - 4) / rowHeight)));
  const first = Math.max(0, menu.selected - rows + 1);
  const height = rows * rowHeight + 4;
  const panel = look.inset({ ...area, y: area.y + area.height - height, height });
  drawPanel(g, look, panel);

  menu.commands.slice(first, first + rows).forEach((command, index) => {
    const row = { x: panel.x + 2, y: panel.y + 2 + index * rowHeight, width: panel.width - 4, height: rowHeight };
    const isSelected = first + index === menu.selected;
    const { label, longLabel } = command[internal];
    if (isSelected) look.fill(g, "highlight", row);
    look.label(g, longLabel ?? label, look.font, isSelected ? "highlightText" : "text", look.inset(row));
  });
}

/** A box in the middle of `area`, with which the phone itself interrupts. */
export function drawNotice(g: Graphics, look: Look, area: Area, heading: string, text: string): void {
  const rowHeight = look.font.getHeight() + 2 * look.padding;
  const height = 2 * rowHeight + 2 * look.padding;
  const panel = look.inset(look.inset({ ...area, y: area.y + ((area.height - height) >> 1), height }));
  const top = { x: panel.x + 1, y: panel.y + 1, width: panel.width - 2, height: rowHeight };
  drawPanel(g, look, panel);
  look.fill(g, "title", top);
  look.label(g, heading, look.boldFont, "titleText", top, Graphics.HCENTER);
  look.label(g, text, look.font, "text", { ...top, y: top.y + rowHeight + look.padding }, Graphics.HCENTER);
}

function drawPanel(g: Graphics, look: Look, panel: Area): void {
  look.fill(g, "background", panel);
  g.setColor(look.colors.text);
  g.drawRect(panel.x, panel.y, panel.width - 1, panel.height - 1);
}
