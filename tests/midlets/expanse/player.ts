import { Handset, loadSuite } from "candybar";

export const TICK = 40;
const suite = loadSuite("expanse");

export function openMenu(options = {}) {
  const handset = new Handset(options);
  handset.launch(suite);
  handset.advance(1500);
  return handset;
}

export function startGame(options = {}) {
  const handset = openMenu(options);
  handset.press("fire");
  return handset;
}

/** For reading only. */
export const gameOf = (handset) => handset.midlet.canvas.game;

/** Turns to lead the nearest sphere, fires, and wants the field up when a sphere is close. */
export function fight({ ship, spheres, space }) {
  const [nearest] = spheres
    .filter((sphere) => sphere.state === "whole")
    .map((sphere) => {
      const { x, y } = space.offset(ship, sphere);
      return { x, y, gap: (Math.hypot(x, y) - sphere.radius) / 256, velocity: sphere.velocity };
    })
    .sort((a, b) => a.gap - b.gap);
  if (!nearest) return { turn: 0, thrust: false, fire: false, field: false };
  const { x, y, gap, velocity } = nearest;
  const heading = (Math.atan2(x + (velocity.x * gap) / 6, y + (velocity.y * gap) / 6) * 180) / Math.PI;
  const error = ((heading - ship.heading + 900) % 360) - 180;
  const turn = Math.abs(error) < 6 ? 0 : error > 0 ? -1 : 1;
  return { turn, thrust: false, fire: Math.abs(error) < 20, field: gap < 10 };
}

/** Flies about unarmed. */
export const blunder = ({ ship }) => ({ turn: ship.graceTicks > 55 ? 1 : 0, thrust: true, fire: false, field: false });

/** Presses keys as `pilot` says, until `isDone`. */
export function playUntil(handset, pilot, isDone) {
  const game = gameOf(handset);
  let held = [];
  for (let tick = 0; tick < 20_000 && !isDone(game) && !game.isOver; tick++) {
    const { turn, thrust, fire, field } = pilot(game);
    const wanted = [turn < 0 && "left", turn > 0 && "right", thrust && "up", fire && "fire"].filter(Boolean);
    if (field !== game.ship.field.isUp) handset.press("down", 1);
    for (const key of held) if (!wanted.includes(key)) handset.keyUp(key);
    for (const key of wanted) if (!held.includes(key)) handset.keyDown(key);
    held = wanted;
    handset.advance(TICK);
  }
  for (const key of held) handset.keyUp(key);
  handset.advance(TICK);
}
