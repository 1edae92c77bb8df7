export const PACKED_START = '{"format":"candybar-midlet"';

/** Whether a file is a packed TypeScript game, sound or not. An editor may have added a byte order mark or spaces. */
export const isPacked = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 64))
    .replace(/^\xef\xbb\xbf|\s/g, "")
    .startsWith(PACKED_START);

/** Where a packed game's record stores are. No phone can ask for such a key, so no name that a game claims leads to it. */
export const packedSavesKey = (vendor: string, name: string, mark: string) =>
  JSON.stringify([vendor, name, `packed-${mark}`]);

export const isPackedSavesKey = (key: string | undefined): key is string => /^\[.*","packed-\w+"\]$/s.test(key ?? "");
