import type { HelpTopic } from "../common/HelpScene.ts";
import { topic } from "../common/topic.ts";
import { POINTS, WAVES } from "./rules/Game.ts";

export const HELP: readonly HelpTopic[] = [
  topic(
    "Rules",
    `Save the garden from ${WAVES} waves of caterpillars.`,
    "A stung segment takes root, and the tail grows a head of its own.",
    "Sprouts turn them, so a thick patch brings them down fast.",
    "Touch nothing that crawls! A cleared wave gives back one lost life.",
  ),
  topic(
    "Keys",
    "Arrows, 2 4 6 8: fly",
    "Fire, 5: sting. Hold it for more.",
    "Touch: the bee follows and stings.",
    "Left soft, *: pause",
    "Right soft, #: sound",
  ),
  topic(
    "Points",
    `Sprout: ${POINTS.sprout}`,
    `Segment: ${POINTS.segment}`,
    `Head: ${POINTS.head}`,
    `Spider: ${POINTS.spider}`,
    `Life left at the end: ${POINTS.life}`,
  ),
];
