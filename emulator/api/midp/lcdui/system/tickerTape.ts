import { internal } from "../../../../kernel/internal.ts";
import type { Area } from "../../device/Device.ts";
import { Graphics } from "../Graphics.ts";
import type { Ticker } from "../Ticker.ts";
import type { Look } from "./Look.ts";

export const TICKER_STEP_MS = 80;

/** The text starts in the middle of the strip, so that it can be read at once, and comes round again from the right. */
export function drawTicker(g: Graphics, look: Look, strip: Area, ticker: Ticker): void {
  const { barFont: font, colors, padding } = look;
  const text = ticker[internal].text.replace(/[\r\n]+/g, " ");
  const travelled = (strip.width >> 1) + ticker[internal].steps * Math.max(2, padding);
  const x = strip.x + strip.width - (travelled % (strip.width + font.stringWidth(text)));
  look.fill(g, "background", strip);
  g.setFont(font);
  g.setColor(colors.text);
  g.drawString(text, x, strip.y + ((strip.height - font.getHeight()) >> 1), Graphics.TOP | Graphics.LEFT);
  g.setColor(look.faint);
  g.fillRect(strip.x, strip.y + strip.height - 1, strip.width, 1);
}
