import { plural } from "../../../handset/plural.ts";
import { crawls, SnakePlayer } from "../../checking/SnakePlayer.ts";
import { point, scenario } from "../../checking/scenario.ts";

export const snakeMoves = scenario((launch) => {
  const player = new SnakePlayer(launch("motorola-e398"));
  const moves = crawls(player);
  if (!moves.passed) return [moves];

  const lap = Array.from({ length: player.columns }, () => {
    const went = player.step();
    const { head, body, length, columns } = player;
    const follows = body.every(({ x, y }) => y === head?.y && (head.x - x + columns) % columns <= 2);
    return { went, length, follows };
  });
  const wrong = lap.find(({ went, length, follows }) => went === "right" && (length !== 3 || !follows));
  return [
    moves,
    point("Its body follows", !wrong, {
      yes: "It stays three cells long, and in one piece.",
      no:
        wrong?.length === 3
          ? "The head left the body behind. Add a new head to the list, rather than changing the old one."
          : `It became ${plural(wrong?.length ?? 0, "cell")} long. For each new head, drop exactly one cell from the tail.`,
    }),
    point(
      "It comes back in at the opposite edge",
      lap.every(({ went }) => went === "right"),
      { yes: "It made a whole lap.", no: "It did not make a whole lap. `ahead` knows the way round the edge." },
    ),
  ];
});
