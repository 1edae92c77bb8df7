/** What the player has made of their games, by id. It is one small record, so that the page can read it as it opens. */
export interface Marks {
  /** The latest first. */
  readonly favourites: readonly string[];
  /** The latest first, each with its time in milliseconds since 1970. */
  readonly played: readonly (readonly [id: string, time: number])[];
}

export const NO_MARKS: Marks = { favourites: [], played: [] };

const MOST_PLAYED = 100;
const IN_MENU = { favourites: 24, played: 8 };

/** The games that stand for a large library in the phone's menu. */
export const shortlistOf = ({ favourites, played }: Marks) => [
  ...favourites.slice(0, IN_MENU.favourites),
  ...played.slice(0, IN_MENU.played).map(([id]) => id),
];

/** All the favourites of both, and each game's later time. */
export function mergeMarks(a: Marks, b: Marks): Marks {
  const played = [...a.played, ...b.played].sort((one, other) => other[1] - one[1]);
  return {
    favourites: [...new Set([...a.favourites, ...b.favourites])],
    played: played.filter(([id], at) => played.findIndex((one) => one[0] === id) === at).slice(0, MOST_PLAYED),
  };
}

export const withoutGame = ({ favourites, played }: Marks, id: string): Marks => ({
  favourites: favourites.filter((other) => other !== id),
  played: played.filter(([other]) => other !== id),
});
