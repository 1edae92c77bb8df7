import { Handset, loadSuite } from "candybar";

const TILE = 256;
const suite = loadSuite("smasher");

export function openMenu(options = {}) {
  const handset = new Handset(options);
  handset.launch(suite);
  handset.advance(300);
  return handset;
}

export function startGame(options = {}) {
  const handset = openMenu(options);
  handset.press("fire");
  handset.advance(100);
  return handset;
}

/** For reading only. */
export const sceneOf = (handset) => handset.midlet.canvas.stagehand.scene;

/** Heads right: smashes what is in reach, and jumps at walls and water. */
export function advance({ monster, map, foes }) {
  const { x, y } = monster;
  const [ahead, feet] = [(x + 130) >> 8, (y - 1) >> 8];
  const isInReach = (foe) => {
    const lead = foe.facing < 0 && foe.stunTicks === 0 ? 14 * foe.kind.speed : 0;
    return foe.x > x - 90 && foe.x - x < 400 + lead && foe.y > y - 2 * TILE && foe.y - foe.height < y;
  };
  const isBlocked = [feet, feet - 1].some((row) => "XOoU".includes(map.at(ahead, row)));
  if (foes.some((foe) => isInReach(foe) && (monster.onGround || foe.kind.name === "pump"))) return ["fire"];
  if (isBlocked && monster.onGround) return ["fire"];
  const isWet = (column) => map.at(column, map.rows - 2) === "~";
  const isAtDrop = !map.isSolid((x + 20) >> 8, feet + 1) && [0, 1].some((step) => isWet(((x + 20) >> 8) + step));
  const isAtWall = map.at((x + 300) >> 8, feet) === "#";
  if (monster.onGround) return isAtDrop || isAtWall ? ["right", "up"] : ["right"];
  // Coming down over land with water beyond it, he drops straight.
  return monster.speedY > 0 && !isWet(x >> 8) && isWet((x >> 8) + 1) ? [] : ["right"];
}

/** Holds the keys that `choose` names until the level ends, then waits for the result. */
export function playOut(handset, choose) {
  const { game } = sceneOf(handset);
  let held = [];
  for (let step = 0; step < 4000 && game.state === "playing"; step++) {
    const wanted = choose(game);
    for (const key of held) if (!wanted.includes(key)) handset.keyUp(key);
    for (const key of wanted) if (!held.includes(key)) handset.keyDown(key);
    held = wanted;
    handset.advance(17);
  }
  for (const key of held) handset.keyUp(key);
  handset.advance(2000);
  return game;
}
