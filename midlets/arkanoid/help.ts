import type { HelpTopic } from "../common/HelpScene.ts";
import { BONUS_KINDS } from "./rules/Bonus.ts";
import { BRICK_KINDS } from "./rules/Brick.ts";
import { THEME } from "./view/colors.ts";

export const HELP: readonly HelpTopic[] = [
  {
    title: "Rules",
    paragraphs: [
      { text: "Break every brick and keep the ball up. Aim with the ends of the racket." },
      ...Object.values(BRICK_KINDS).map(({ name, points }) => ({
        text: `${name}: ${points} points`,
        color: THEME.title,
      })),
    ],
  },
  {
    title: "Keys",
    paragraphs: [
      { text: "Left, 4: move left" },
      { text: "Right, 6: move right" },
      { text: "Fire, 5: launch" },
      { text: "Touch: drag to move, lift to launch" },
      { text: "Up, 2: scroll up" },
      { text: "Down, 8: scroll down" },
      { text: "Left soft, *: pause" },
      { text: "Right soft, #: sound" },
    ],
  },
  {
    title: "Bonuses",
    paragraphs: [
      { text: "Catch a letter:" },
      ...BONUS_KINDS.map(({ letter, name, color }) => ({ text: `${letter}  ${name}`, color })),
    ],
  },
];
