import type { Area, Device } from "../../device/Device.ts";
import { Font } from "../Font.ts";
import { Graphics } from "../Graphics.ts";

type Role = Exclude<keyof Device["look"], "barStyle" | "highlightStyle">;

/** The colours and fonts of the phone's own screens, and the strokes that they are all drawn with. */
export class Look {
  readonly colors: Readonly<Record<Role, number>>;
  readonly font = Font.getDefaultFont();
  readonly boldFont = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_MEDIUM);
  readonly barFont = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_SMALL);
  readonly labelFont = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_SMALL);
  /** The gap around text, which grows with the screen. */
  readonly padding: number;

  constructor(device: Device) {
    const { barStyle, highlightStyle, ...colors } = device.look;
    const entries = Object.entries(colors).map(([role, hex]) => [role, Number.parseInt(hex.slice(1), 16)]);
    this.colors = Object.fromEntries(entries);
    this.padding = Math.max(1, Math.round(Math.min(device.screen.width, device.screen.height) / 56));
  }

  fill(g: Graphics, role: Role, { x, y, width, height }: Area): void {
    g.setColor(this.colors[role]);
    g.fillRect(x, y, width, height);
  }

  /** Draws one line, centred from top to bottom in `box` and cut short with an ellipsis if it is too wide. */
  label(g: Graphics, text: string, font: Font, role: Role, box: Area, align = Graphics.LEFT): void {
    const offset = align === Graphics.LEFT ? 0 : align === Graphics.RIGHT ? box.width : box.width >> 1;
    const top = box.y + ((box.height - font.getHeight()) >> 1);
    g.setFont(font);
    g.setColor(this.colors[role]);
    g.drawString(shorten(text, font, box.width), box.x + offset, top, Graphics.TOP | align);
  }

  /** `box` without its padding at the left and right. */
  inset(box: Area): Area {
    return { ...box, x: box.x + this.padding, width: box.width - 2 * this.padding };
  }
}

function shorten(text: string, font: Font, width: number): string {
  // No glyph is narrower than a pixel, so this bounds the work on a very long text.
  const line = text.slice(0, Math.max(0, width) + 1).split(/[\r\n]/, 1)[0];
  if (font.stringWidth(line) <= width) return line;
  let length = line.length;
  while (length > 0 && font.stringWidth(`${line.slice(0, length)}…`) > width) length--;
  return `${line.slice(0, length)}…`;
}
