export const CONTENT_TYPES = {
  tones: "audio/x-tone-seq",
  midi: "audio/midi",
  smaf: "application/vnd.smaf",
  wav: "audio/x-wav",
  amr: "audio/amr",
  mp3: "audio/mpeg",
} as const;

/** With the other names that games look for before they choose their files. */
export const SUPPORTED_TYPES = [
  ...Object.values(CONTENT_TYPES).filter((type) => type !== CONTENT_TYPES.smaf),
  "audio/sp-midi",
  "audio/wav",
  "audio/mp3",
];
