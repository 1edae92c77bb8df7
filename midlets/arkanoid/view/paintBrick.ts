import { type Graphics, Int } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import { INK, PAPER } from "../../common/Theme.ts";
import { BRICK_KINDS, type BrickKind } from "../rules/Brick.ts";
import { Data } from "../rules/Data.ts";
import { shade } from "./colors.ts";

export function paintBrick(
  g: Graphics,
  page: Page,
  kind: BrickKind,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  if (page.isColor) {
    const arc = Int.div(height * Data.BRICK_ARC, Data.BRICK_HEIGHT);
    const depth = Int.div(height + 2, Data.BRICK_HEIGHT);
    g.setColor(shade(kind.color));
    g.fillRoundRect(x + depth, y + depth, width, height, arc, arc);
    g.setColor(kind.color);
    g.fillRoundRect(x, y, width, height, arc, arc);
    return;
  }
  // Without colour, the more ink a brick has the more it is worth.
  g.setColor(INK);
  g.fillRect(x, y, width, height);
  g.setColor(PAPER);
  if (kind === BRICK_KINDS.R) g.fillRect(x + 1, y + 1, width - 2, height - 2);
  if (kind !== BRICK_KINDS.G) return;
  for (let stripe = 1; stripe < width - 1; stripe += 2) g.fillRect(x + stripe, y + 1, 1, height - 2);
}
