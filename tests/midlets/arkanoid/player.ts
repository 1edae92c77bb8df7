import { Handset, loadSuite } from "candybar";

const TICK = 25;
const suites = { arkanoid: loadSuite("arkanoid"), "arkanoid-2006": loadSuite("arkanoid-2006") };

export function openMenu(options = {}, name = "arkanoid") {
  const handset = new Handset(options);
  handset.launch(suites[name]);
  handset.advance(2000);
  return handset;
}

export function startGame(options = {}, name = "arkanoid") {
  const handset = openMenu(options, name);
  handset.press("fire");
  return handset;
}

/** For reading only. */
export const gameOf = (handset) => handset.midlet.canvas.game;

/** Where to steer: under the point where the ball will land, or away from it. */
export function chase({ ball, racketX }) {
  const radians = (ball.heading * Math.PI) / 180;
  const drift = Math.cos(radians) > 0 ? Math.tan(radians) * Math.max(0, 122 - ball.y / 1000) : 0;
  const unfolded = (((ball.x / 1000 + drift - 3) % 188) + 188) % 188;
  const gap = 3 + Math.min(unfolded, 188 - unfolded) - racketX;
  return Math.abs(gap) < 2 ? 0 : Math.sign(gap);
}

export const dodge = ({ ball }) => (ball.x > 50_000 ? -1 : 1);

/** Presses keys as `steer` says, until the level is won or the game lost. */
export function playOut(handset, steer, { left = "left", right = "right", fire = "fire" } = {}) {
  const game = gameOf(handset);
  let held = null;
  for (let tick = 0; tick < 20_000 && game.state !== "won" && game.state !== "lost"; tick++) {
    if (game.state === "serving") handset.press(fire, 1);
    const wanted = [left, null, right][steer(game) + 1];
    if (held && wanted !== held) handset.keyUp(held);
    if (wanted && wanted !== held) handset.keyDown(wanted);
    held = wanted;
    handset.advance(TICK);
  }
  if (held) handset.keyUp(held);
  // Long enough for the result to take fire.
  handset.advance(1000);
  return game.state;
}
