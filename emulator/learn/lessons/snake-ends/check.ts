import { crawls, SnakePlayer, turned } from "../../checking/SnakePlayer.ts";
import { point, scenario } from "../../checking/scenario.ts";

export const snakeEnds = scenario((launch) => {
  const player = new SnakePlayer(launch("motorola-e398"));
  const moves = crawls(player);
  if (!moves.passed) return [moves];

  const lives = point(
    "It lives while it is careful",
    player.eat() && player.eat() && player.eat() && player.length >= 6,
    {
      yes: "It ate three apples, and grew to six cells.",
      no: "It should eat three apples and grow to six cells, and did not. Compare the new head with the body before you add it to the list.",
    },
  );
  if (!lives.passed) return [moves, lives];

  const { heading } = player;
  for (const quarters of [1, 2, 3]) player.step(turned(heading, quarters));
  const stopped = player.step() === "nowhere" && player.step(turned(heading, 2)) === "nowhere";
  const stops = point("It stops when it bites itself", stopped, {
    yes: "Three turns the same way ended the game.",
    no: "It was steered into its own body, and moved on. It should stay still until fire is pressed, whatever the arrows do.",
  });
  if (!stops.passed) return [moves, lives, stops];

  player.step("fire");
  const restarts = point("Fire starts a new game", player.step() !== "nowhere" && player.length === 3, {
    yes: "A snake of three cells set off. You have written a game.",
    no: "After fire, there should be a moving snake of three cells. Reset the snake, its heading, and whatever stopped it.",
  });
  return [moves, lives, stops, restarts];
});
