/** Every physical key that a handset can have, by the name that scripts and profiles use. */
export const KEYS = [
  ...(["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "*", "#"] as const),
  ...(["up", "down", "left", "right", "fire", "soft1", "soft2", "menu", "clear", "back"] as const),
] as const;

export type Key = (typeof KEYS)[number];

export const isSoftKey = (key: Key) => key === "soft1" || key === "soft2";

/** The values of `Canvas.UP` and its fellows. */
export const GAME_ACTIONS = {
  UP: 1,
  LEFT: 2,
  RIGHT: 5,
  DOWN: 6,
  FIRE: 8,
  GAME_A: 9,
  GAME_B: 10,
  GAME_C: 11,
  GAME_D: 12,
} as const;

export type GameAction = keyof typeof GAME_ACTIONS;
