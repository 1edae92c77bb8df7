import type { HelpTopic } from "../common/HelpScene.ts";
import { topic } from "../common/topic.ts";
import { MAX_SIDE } from "./rules/Level.ts";

export const EDITOR_HELP: readonly HelpTopic[] = [
  topic(
    "Editor",
    "1 wall, 2 crate, 3 goal, 4 player. 7 and 9 step through them.",
    "Fire paints or erases. Hold it and move to draw a line.",
    "0 clears a cell.",
    "Touch: tap a piece, then tap or drag on the grid.",
    "Your draft is always kept. Save adds it to My levels.",
  ),
  topic(
    "Text",
    "Paste levels into My levels, as 144 digits or as XSB:",
    "# wall, $ crate, . goal, @ player, * crate on goal, + player on goal.",
    `Up to ${MAX_SIDE} by ${MAX_SIDE} cells.`,
  ),
];

export const HELP: readonly HelpTopic[] = [
  topic(
    "Rules",
    "Cover every green goal with a crate.",
    "The mole can push one crate at a time, and cannot pull. Mind the corners!",
    "The fewer pushes, the better.",
  ),
  topic(
    "Keys",
    "Joystick or 2 4 6 8: walk.",
    "Fire or 5: undo.",
    "Left soft key or *: restart, levels.",
    "Touch: tap the floor to walk there, or a crate beside you to push it.",
  ),
  ...EDITOR_HELP,
];
