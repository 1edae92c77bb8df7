import type { Skin } from "../../handset/profile/skin.ts";

export type Decoration = Skin["decorations"][number];

/** The lid of a flip, or the slide of a slider: the half that holds the screen. */
export interface MovingPart {
  /** The decoration that gives it its outline. */
  shell: Decoration;
  /** The line about which a lid folds, or under which a keypad slides. */
  edge: number;
}

/** Its shell is the first decoration at the very top. A slide that has no keypad below it has nothing to cover. */
export function movingPartOf({ shape, body, keypad, decorations }: Skin): MovingPart | undefined {
  const shell = decorations.find(({ y }) => y === 0);
  if (!shell || body.top === 0) return undefined;
  if (shape === "flip") return { shell, edge: body.top };
  return shape === "slider" && keypad && keypad.y >= shell.height ? { shell, edge: shell.height } : undefined;
}

/** From back to front: what lies behind the moving part, what is on it, and what stands before it, such as a hinge. */
export function layersOf(skin: Skin): [behind: Decoration[], moving: Decoration[], before: Decoration[]] {
  const { decorations } = skin;
  const part = movingPartOf(skin);
  if (!part) return [[], decorations, []];
  const start = decorations.indexOf(part.shell);
  const rest = decorations.slice(start);
  const moving = rest.filter(({ y, height }) => y + height / 2 < part.edge);
  return [decorations.slice(0, start), moving, rest.filter((shape) => !moving.includes(shape))];
}
