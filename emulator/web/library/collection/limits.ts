/** In one drop, with those in its folders and archives. */
export const MOST_FILES = 50_000;
export const TOO_MANY_FILES = `more than the limit of ${MOST_FILES.toLocaleString("en")} files`;

/** An archive may hold archives, as when each game has its own, but those may not. */
export const MOST_NESTING = 2;
/** It is unpacked into memory, where one on the disk is read piece by piece. */
export const MOST_INNER_ZIP_BYTES = 128 * 2 ** 20;

/** JARs are compressed already, so an honest archive of them unpacks to little more than its size. */
export const mostUnpackedFrom = (archiveBytes: number) => 64 * 2 ** 20 + 10 * archiveBytes;
