import type { HelpTopic } from "../common/HelpScene.ts";
import { SPHERES } from "./rules/Sphere.ts";
import { WAVES } from "./rules/waves.ts";
import { THEME, WEAPON_COLORS } from "./view/colors.ts";

const KEYS: HelpTopic = {
  title: "Keys",
  paragraphs: [
    { text: "Left, right, 4, 6: turn" },
    { text: "Up, 2: thrust" },
    { text: "Fire, 5: fire" },
    { text: "Down, 8: force field" },
    { text: "0, 1, 3, 7, 9: weapon" },
    { text: "Left soft, *: pause" },
    { text: "Right soft, #: sound" },
  ],
};

const TOUCH: HelpTopic = {
  title: "Touch",
  paragraphs: [
    { text: "Tap a point to fire at it." },
    { text: "Hold or drag to fly there." },
    { text: "Tap the missile at the top to switch weapon." },
    { text: "Tap the gauge or the ship for the force field." },
  ],
};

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
