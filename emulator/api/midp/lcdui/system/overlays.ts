import { internal } from "../../../../kernel/internal.ts";
import type { Area } from "../../device/Device.ts";
import { Graphics } from "../Graphics.ts";
import { makeRoomForLabels } from "./bars.ts";
import type { Look } from "./Look.ts";
import type { Menu } from "./Menu.ts";

const RINGING_PHONE = [
  ".##.....###..",
  "####.......#.",
  "####....##..#",
  "####......#.#",
  "###.......#.#",
  ".##..........",
  ".###.........",
  "..###........",
  "...###...###.",
  "....###.#####",
  ".....########",
  "......######.",
  "........###..",
];

/** A list that rises from the bottom of `area`, or takes all of it on a small screen. Returns the rows in sight. */
export function drawOptionsMenu(g: Graphics, look: Look, area: Area, menu: Menu): Map<number, Area> {
  const { commands, selected } = menu;
  let room = makeRoomForLabels(g, look, area, menu.labels);
  if (look.isCramped) look.fill(g, "background", room);
  else {
    const shown = Math.min(commands.length, Math.floor((room.height - 4) / look.rowHeight));
    const height = shown * look.rowHeight + 4;
    room = look.panel(g, { ...room, y: room.y + room.height - height, height });
  }
  const rows = look.list(g, room, commands.length, selected);
  for (const [index, box] of rows) {
    const { label, longLabel } = commands[index][internal];
    look.row(g, longLabel ?? label, box, index === selected);
  }
  return rows;
}

/** A band across the middle of `area`, with which the phone itself interrupts. */
export function drawNotice(g: Graphics, look: Look, area: Area, heading: string, text: string): void {
  const height = look.barHeight + look.rowHeight + 4 * look.padding + 4;
  const box = look.isCramped ? area : { ...area, y: area.y + ((area.height - height) >> 1), height };
  const body = look.heading(g, heading, look.panel(g, box));
  look.label(g, text, look.font, "text", body, Graphics.HCENTER);
}

/** A call takes the whole of `area` from the MIDlet. */
export function drawCall(g: Graphics, look: Look, area: Area, caller: string): void {
  const { rowHeight, padding } = look;
  const dot = Math.max(1, Math.floor(Math.min(area.width, area.height) / 56));
  const iconSize = RINGING_PHONE.length * dot;
  const badgeSize = iconSize + 10 * dot;
  const gap = look.isCramped ? padding : 3 * padding;
  const x = area.x + ((area.width - badgeSize) >> 1);
  const y = area.y + ((area.height - badgeSize - gap - 2 * rowHeight) >> 1);
  look.fill(g, "background", area);
  g.setColor(look.colors.highlight);
  g.fillArc(x, y, badgeSize, badgeSize, 0, 360);
  g.setColor(look.colors.highlightText);
  RINGING_PHONE.forEach((row, down) => {
    for (const { index } of row.matchAll(/#/g)) g.fillRect(x + (5 + index) * dot, y + (5 + down) * dot, dot, dot);
  });
  const line = { ...area, y: y + badgeSize + gap, height: rowHeight };
  look.label(g, "Incoming call", look.boldFont, "text", line, Graphics.HCENTER);
  look.label(g, caller, look.font, "text", { ...line, y: line.y + rowHeight }, Graphics.HCENTER);
}
