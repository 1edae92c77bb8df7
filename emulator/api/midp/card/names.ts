/** The names from the top of the card down. */
export type Path = readonly string[];

export const MAX_DEPTH = 32;
const MAX_NAME_LENGTH = 255;

/** As on FAT, which is what cards had. It also keeps every name a single step on any host. */
export const isValidName = (name: string): boolean =>
  name.length <= MAX_NAME_LENGTH && !/^[. ]*$|[/\\:*?"<>|\p{Cc}\p{Cs}]/u.test(name);

/** Letter case does not tell names apart. */
export const foldName = (name: string): string => name.toLowerCase();

/** From `a/b.txt` or `/a/`. */
export const splitPath = (text: string): Path => text.split("/").filter((name) => name !== "");

/** The address book and the calendar, which only JSR 75's PIM may open. */
export const PIM_FOLDER = "PIM";

/** It has a folder for each suite, and a suite sees only its own there. */
export const PRIVATE_FOLDER = "Private";
