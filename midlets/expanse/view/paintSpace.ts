import type { Graphics } from "candybar/midp";
import { INK } from "../../common/Theme.ts";
import { type Body, IMPLOSION_TICKS } from "../rules/Body.ts";
import type { Game } from "../rules/Game.ts";
import { FIELD_RADIUS, type Ship } from "../rules/Ship.ts";
import { along, type Point, UNIT } from "../rules/Space.ts";
import { THEME } from "./colors.ts";
import { CELLS, type Viewport } from "./Viewport.ts";

/** The implosion cell that each body starts from: the one nearest its own size. */
const FIRST_IMPLOSION = { giant: 0, moon: 1, ember: 2, hunter: 2, red: 4, blue: 3 } as const;
const WIDEST = 16 * UNIT;
/** From the tip to the nozzle: colour, then the distance behind the ship's centre and the width, in game pixels. */
const FLAME = [
  [0xf02838, 12, 3],
  [0xff8820, 10, 5],
  [0xffe060, 7, 4],
] as const;

/** Everything that moves in space. */
export function paintSpace(g: Graphics, view: Viewport, game: Game, ticks: number): void {
  const { ship } = game;
  g.setClip(0, view.top, view.page.width, view.height);
  if (ship.destination && ship.state === "whole") paintMarker(g, view, ship.destination);
  for (const sphere of game.spheres) paintBody(g, view, sphere, sphere.kind);
  for (const missile of game.missiles) paintBody(g, view, missile, missile.weapon);
  if (ship.state === "imploding") paintBody(g, view, ship, "giant");
  if (ship.state === "whole") {
    view.eachImage(ship, WIDEST, (x, y) => {
      if (ship.isThrusting) paintFlame(g, view, ship.heading, x, y, ticks);
      // A new ship blinks, but not under the banner, where nothing can hit it anyway.
      const isBlinkedOut = game.state === "fighting" && (ship.graceTicks & 6) === 6;
      if (!isBlinkedOut) view.ship.drawCentred(g, ship.frame, x, y);
      if (ship.field.isUp) paintField(g, view, ship, x, y, ticks);
    });
  }
  g.setClip(0, 0, view.page.width, view.page.screenHeight);
}

export function paintFlame(g: Graphics, view: Viewport, heading: number, x: number, y: number, ticks: number): void {
  for (const [color, distance, width] of FLAME) {
    const ahead = along(heading, (distance + (ticks & 1) * (distance >> 2)) * UNIT);
    const size = view.page.isColor ? Math.max(2, view.toPixels(width * UNIT)) : 1;
    g.setColor(view.page.isColor ? color : INK);
    const left = x - view.toPixels(ahead.x) - (size >> 1);
    g.fillRoundRect(left, y - view.toPixels(ahead.y) - (size >> 1), size, size, size - 1, size - 1);
  }
}

function paintBody(g: Graphics, view: Viewport, body: Body, kind: keyof typeof FIRST_IMPLOSION): void {
  const stage = Math.min(FIRST_IMPLOSION[kind] + body.implosionAge, IMPLOSION_TICKS - 1);
  const cell = body.state === "whole" ? CELLS[kind] : CELLS.implosion + stage;
  view.eachImage(body, WIDEST, (x, y) => view.bodies.drawCentred(g, cell, x, y));
}

/** A ring, with three sparks running round it. The ring flickers when the charge is low. */
function paintField(g: Graphics, view: Viewport, ship: Ship, x: number, y: number, ticks: number): void {
  const radius = view.toPixels(FIELD_RADIUS);
  const size = 2 * radius;
  g.setColor(view.page.isColor ? THEME.highlight : INK);
  if (ship.field.canRise || ticks & 2) g.drawArc(x - radius, y - radius, size, size, 0, 360);
  for (let angle = (ticks % 8) * 15; angle < 360; angle += 120) {
    g.drawArc(x - radius - 1, y - radius - 1, size + 2, size + 2, angle, 45);
  }
}

function paintMarker(g: Graphics, view: Viewport, at: Point): void {
  const arm = view.toPixels(4 * UNIT);
  g.setColor(view.page.theme.highlight);
  view.eachImage(at, 0, (x, y) => {
    g.drawLine(x - arm, y, x + arm, y);
    g.drawLine(x, y - arm, x, y + arm);
  });
}
