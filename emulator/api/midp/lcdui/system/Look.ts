import { Service } from "../../../../kernel/Service.ts";
import type { Area, Device } from "../../device/Device.ts";
import type { Phone } from "../../Phone.ts";
import { Font } from "../Font.ts";
import { Graphics } from "../Graphics.ts";

type Role = Exclude<keyof Device["look"], "barStyle" | "highlightStyle">;

const WHITE = 0xffffff;
const BLACK = 0x000000;

/** The colours and fonts of the phone's own screens, and the strokes that they are all drawn with. */
export class Look {
  readonly colors: Readonly<Record<Role, number>>;
  readonly font = Font.getDefaultFont();
  readonly boldFont = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_MEDIUM);
  readonly barFont = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_SMALL);
  readonly labelFont: Font;
  /** The gap around text, which grows with the screen. */
  readonly padding: number;
  /** Whether every row of pixels counts, so that ornaments have to go. */
  readonly isCramped: boolean;
  /** Whether the LCD keeps a strip below the Canvas for the soft keys' labels. */
  readonly hasSoftBar: boolean;
  /** The width that a screen has for its items, between its margin and its scroll bar. */
  readonly pageWidth: number;
  private readonly barStyle: Device["look"]["barStyle"];
  private readonly highlightStyle: Device["look"]["highlightStyle"];

  constructor({ look, screen }: Device) {
    const { barStyle, highlightStyle, ...colors } = look;
    const entries = Object.entries(colors).map(([role, hex]) => [role, Number.parseInt(hex.slice(1), 16)]);
    this.colors = Object.fromEntries(entries);
    this.barStyle = barStyle;
    this.highlightStyle = highlightStyle;
    this.isCramped = screen.canvas.height < 5 * this.font.getHeight() + 10;
    this.padding = Math.max(1, Math.round(Math.min(screen.width, screen.height) / 56));
    this.hasSoftBar = screen.canvas.y + screen.canvas.height < (screen.keypad?.y ?? screen.height);
    this.pageWidth = screen.canvas.width - this.padding - this.scrollBarWidth - Math.max(1, this.padding >> 1);
    // Bold letters under 10 pixels high are blots.
    const style = this.barFont.getHeight() < 10 ? Font.STYLE_PLAIN : Font.STYLE_BOLD;
    this.labelFont = Font.getFont(Font.FACE_SYSTEM, style, Font.SIZE_SMALL);
  }

  /** The height of one line of a list. */
  get rowHeight(): number {
    return this.font.getHeight() + this.padding;
  }

  /** The height of a heading, or of a bar that the LCD has no strip for. */
  get barHeight(): number {
    return this.labelFont.getHeight() + 2 * this.padding;
  }

  /** The colour of rules and frames. */
  get faint(): number {
    return mix(this.colors.text, this.colors.background, 0.45);
  }

  private get scrollBarWidth(): number {
    return Math.max(3, this.padding | 1);
  }

  fill(g: Graphics, role: Role, { x, y, width, height }: Area): void {
    g.setColor(this.colors[role]);
    g.fillRect(x, y, width, height);
  }

  /** Fills a bar in the phone's style. `edge` is the side that faces the page. */
  bar(g: Graphics, role: "bar" | "title", box: Area, edge: "top" | "bottom"): void {
    const color = this.colors[role];
    if (this.barStyle === "gradient") shade(g, box, mix(color, WHITE, 0.25), mix(color, BLACK, 0.12));
    else if (this.barStyle === "glossy") {
      shade(g, box, color, mix(color, BLACK, 0.45));
      shade(g, { ...box, height: box.height >> 1 }, mix(color, WHITE, 0.25), mix(color, WHITE, 0.05));
    } else this.fill(g, role, box);
    if (this.barStyle !== "ruled") return;
    this.fill(g, `${role}Text`, { ...box, y: edge === "top" ? box.y : box.y + box.height - 1, height: 1 });
  }

  /** Draws a title at the top of `area`, and returns what is left below it. */
  heading(g: Graphics, text: string, area: Area): Area {
    const box = { ...area, height: this.barHeight };
    this.bar(g, "title", box, "bottom");
    this.label(g, text, this.labelFont, "titleText", this.inset(box));
    return { ...area, y: area.y + box.height, height: area.height - box.height };
  }

  /** Marks the selected item. */
  highlight(g: Graphics, box: Area): void {
    const color = this.colors.highlight;
    const radius = this.highlightStyle === "rounded" ? Math.min(this.padding + 2, box.height >> 1) : 0;
    if (this.highlightStyle === "flat") this.fill(g, "highlight", box);
    else shade(g, box, mix(color, WHITE, 0.22), mix(color, BLACK, 0.12), radius);
  }

  /** Draws one item of a list. `indent` leaves room for an icon or a tick. */
  row(g: Graphics, text: string, box: Area, isSelected: boolean, indent = 0): void {
    const line = this.inset({ ...box, x: box.x + indent, width: box.width - indent });
    if (isSelected) this.highlight(g, box);
    this.label(g, text, this.font, isSelected ? "highlightText" : "text", line);
  }

  /**
   * Lays out a list in `area`, scrolled to keep the selected item in sight and with a scroll bar if it needs one.
   * Returns the box of each item that shows, by its index.
   */
  list(g: Graphics, area: Area, count: number, selected: number, minHeight = this.rowHeight): Map<number, Area> {
    const shown = Math.min(count, Math.max(1, Math.floor(area.height / minHeight)));
    // Rows that scroll share out the spare room, since a gap below them would look like the end of the list.
    const height = shown < count ? Math.floor(area.height / shown) : minHeight;
    const first = Math.max(0, selected - shown + 1);
    const { x, y, width } = shown < count ? this.scrollBar(g, area, first, shown, count) : area;
    return new Map(Array.from({ length: shown }, (_, row) => [first + row, { x, y: y + row * height, width, height }]));
  }

  /** Shows at the right of `area` that `shown` of `total` units are in sight, and returns what is left beside it. */
  scrollBar(g: Graphics, area: Area, first: number, shown: number, total: number): Area {
    const width = this.scrollBarWidth;
    const x = area.x + area.width - width;
    const height = Math.max(width, Math.floor((area.height * shown) / total));
    const y = area.y + Math.floor(((area.height - height) * first) / (total - shown));
    g.setColor(this.faint);
    g.fillRect(x + (width >> 1), area.y, 1, area.height);
    g.fillRect(x, y, width, height);
    return { ...area, width: area.width - width - 1 };
  }

  /** Draws a framed box that stands out from whatever is behind it, and returns its inside. */
  panel(g: Graphics, box: Area): Area {
    this.fill(g, "background", box);
    g.setColor(mix(this.colors.text, this.colors.background, 0.3));
    g.drawRect(box.x, box.y, box.width - 1, box.height - 1);
    return { x: box.x + 2, y: box.y + 2, width: box.width - 4, height: box.height - 4 };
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

/** Fills a box with a gradient from top to bottom. */
function shade(g: Graphics, { x, y, width, height }: Area, top: number, bottom: number, radius = 0): void {
  for (let row = 0; row < height; row++) {
    const rise = Math.max(0, radius - Math.min(row, height - 1 - row) - 0.5);
    const corner = Math.round(radius - Math.sqrt(radius * radius - rise * rise));
    g.setColor(mix(top, bottom, row / height));
    g.fillRect(x + corner, y + row, width - 2 * corner, 1);
  }
}

function mix(from: number, to: number, share: number): number {
  const channel = (shift: number) =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

function shorten(text: string, font: Font, width: number): string {
  // No glyph is narrower than a pixel, so this bounds the work on a very long text.
  const line = text.slice(0, Math.max(0, width) + 1).split(/[\r\n]/, 1)[0];
  if (font.stringWidth(line) <= width) return line;
  let length = line.length;
  while (length > 0 && font.stringWidth(`${line.slice(0, length)}…`) > width) length--;
  return `${line.slice(0, length)}…`;
}

export const LOOK = new Service(({ device }: Phone) => new Look(device));
