/** A piece of sound, in one of the formats that every host can play. */
export interface Clip {
  format: "midi" | "smaf" | "wav" | "amr" | "mp3";
  bytes: Uint8Array;
  durationMs: number;
}
