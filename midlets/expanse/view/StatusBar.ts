import { Graphics, Int } from "candybar/midp";
import { FULL_CHARGE } from "../rules/ForceField.ts";
import { type Game, MAX_LIVES } from "../rules/Game.ts";
import { WEAPON_COLORS } from "./colors.ts";
import { CELLS, type Viewport } from "./Viewport.ts";

/** The top right corner belongs to the mute sign. */
const CORNER = 13;

/** From the left: score, lives, weapon, and the force field's gauge. The last two are buttons on a touch screen. */
export class StatusBar {
  private readonly weaponLeft: number;
  private readonly gaugeLeft: number;
  private readonly gaugeWidth: number;

  constructor(private readonly view: Viewport) {
    const { width } = view.page;
    this.gaugeWidth = Int.div(width, 5);
    this.gaugeLeft = width - CORNER - this.gaugeWidth;
    this.weaponLeft = this.gaugeLeft - Int.div(width, 7);
  }

  buttonAt(x: number): "weapon" | "field" | null {
    if (x < this.weaponLeft) return null;
    return x < this.gaugeLeft ? "weapon" : "field";
  }

  paint(g: Graphics, game: Game): void {
    const { page, top, bodies } = this.view;
    const { weapon } = game.ship;
    g.setColor(page.theme.panel);
    g.fillRect(0, 0, page.width, top);
    g.setColor(page.theme.border);
    g.fillRect(0, top - 1, page.width, 1);
    g.setFont(page.boldFont);
    g.setColor(page.theme.title);
    page.drawText(g, `${game.score}`, page.padding, (top - page.lineHeight) >> 1, Graphics.LEFT);
    this.paintLives(g, game.lives);

    const width = this.gaugeLeft - this.weaponLeft - page.padding - 1;
    if (page.padding > 1) {
      g.setColor(page.isColor ? WEAPON_COLORS[weapon] : page.theme.border);
      g.drawRoundRect(this.weaponLeft, 1, width, top - 4, page.padding, page.padding);
    }
    bodies.drawCentred(g, CELLS[weapon], this.weaponLeft + (width >> 1), (top - 2) >> 1);
  }

  paintGauge(g: Graphics, { ship: { field } }: Game): void {
    const { page, top } = this.view;
    const { theme } = page;
    const y = (top >> 2) - 1;
    const height = top - 2 * y - 2;
    g.setColor(theme.border);
    g.drawRect(this.gaugeLeft, y, this.gaugeWidth - 1, height - 1);
    g.setColor(field.isUp ? theme.title : field.canRise ? theme.highlight : theme.border);
    g.fillRect(this.gaugeLeft + 2, y + 2, Int.div((this.gaugeWidth - 4) * field.charge, FULL_CHARGE), height - 4);
  }

  /** An arrowhead for each. */
  private paintLives(g: Graphics, lives: number): void {
    const { page, top } = this.view;
    const pitch = Int.div(this.weaponLeft, 2 * MAX_LIVES + 1);
    const half = (pitch - 2) >> 1;
    const height = 2 * half + 2;
    const y = (top - 1 - height) >> 1;
    g.setColor(page.theme.text);
    for (let life = 1; life <= lives; life++) {
      const x = this.weaponLeft - life * pitch;
      for (let side = -half; side <= half; side++) {
        const offset = Int.abs(side);
        g.drawLine(x + side, y + 2 * offset, x + side, y + height - 1 - half + offset);
      }
    }
  }
}
