import { plural } from "../../../handset/plural.ts";
import { crawls, SnakePlayer, same } from "../../checking/SnakePlayer.ts";
import { point, scenario } from "../../checking/scenario.ts";

const MEALS = 3;

export const snakeEats = scenario((launch) => {
  const player = new SnakePlayer(launch("motorola-e398"));
  const moves = crawls(player);
  if (!moves.passed) return [moves];

  const meals = Array.from({ length: MEALS }, (_, eaten) => {
    const { apple } = player;
    const reached = player.eat();
    return { reached, eaten: eaten + 1, length: player.length, isNew: player.apple && !same(apple, player.apple) };
  });
  const reaches = point("It can be steered to the apple", meals[0].reached, {
    yes: "The check took the keys, and got there.",
    no: "The check could not steer it to a red apple. Is there one, and do the arrows still work?",
  });
  if (!reaches.passed) return [moves, reaches];

  const wrong = meals.find(({ reached, eaten, length }) => reached && length !== 3 + eaten);
  const areNew = meals.every(({ isNew }) => isNew);
  return [
    moves,
    reaches,
    point("Each apple adds one cell", !wrong, {
      yes: "It grew with each apple, and at no other time.",
      no: `After ${plural(wrong?.eaten ?? 0, "apple")} it was ${wrong?.length} cells long, not ${3 + (wrong?.eaten ?? 0)}. Keep the tail only on the step that eats.`,
    }),
    point("A new apple appears", areNew, {
      yes: "There was always another, somewhere else.",
      no: "After a meal, there was no apple in a new place. `freeCell` finds one.",
    }),
  ];
});
