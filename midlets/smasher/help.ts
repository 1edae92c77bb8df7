import type { HelpTopic } from "../common/HelpScene.ts";
import { topic } from "../common/topic.ts";

export const HELP: readonly HelpTopic[] = [
  topic(
    "Goal",
    "Pumps are draining your swamp. Smash them all, three blows each.",
    "Crates and boulders break too, and pots hide hearts.",
  ),
  topic(
    "Keys",
    "Left, 4: walk left",
    "Right, 6: walk right",
    "Up, 2: jump",
    "1, 3: leap sideways",
    "Fire, 5: smash",
    "Left soft, *: pause",
    "Right soft, #: sound",
    "Back: pause",
  ),
  topic(
    "Dangers",
    "Smash beetles and wasps, or land on them.",
    "A saw takes two blows. Never land on one.",
    "Clean water washes mud away.",
  ),
  topic("Touch", "Hold a side to walk.", "Touch the top half to jump or leap.", "Tap low in the middle to smash."),
];
