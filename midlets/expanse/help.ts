import type { HelpTopic } from "../common/HelpScene.ts";
import { topic } from "../common/topic.ts";
import { SPHERES } from "./rules/Sphere.ts";
import { WAVES } from "./rules/waves.ts";
import { THEME, WEAPON_COLORS } from "./view/colors.ts";

const KEYS = topic(
  "Keys",
  "Left, right, 4, 6: turn",
  "Up, 2: thrust",
  "Fire, 5: fire",
  "Down, 8: force field",
  "0, 1, 3, 7, 9: weapon",
  "Left soft, *: pause",
  "Right soft, #: sound",
);

const TOUCH = topic(
  "Touch",
  "Tap a point to fire at it.",
  "Hold or drag to fly there.",
  "Tap the missile at the top to switch weapon.",
  "Tap the gauge or the ship for the force field.",
);

const RULES: readonly HelpTopic[] = [
  {
    title: "Mission",
    paragraphs: [
      { text: `Clear ${WAVES.length} waves. Every other wave earns a ship. Hunters follow you.` },
      ...Object.entries(SPHERES).map(([kind, { points }]) => ({
        text: `${points} for each ${kind}`,
        color: THEME.title,
      })),
    ],
  },
  {
    title: "Ship",
    paragraphs: [
      { text: "Small red missiles are quick, and split spheres.", color: WEAPON_COLORS.red },
      { text: "Large blue ones are slow, and leave nothing.", color: WEAPON_COLORS.blue },
      { text: "The force field drains while up, and recharges while down." },
    ],
  },
];

export const helpFor = (hasTouch: boolean): readonly HelpTopic[] => [...(hasTouch ? [TOUCH] : []), KEYS, ...RULES];
