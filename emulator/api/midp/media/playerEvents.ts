import type { Outcome } from "../../../kernel/Activity.ts";

/** `PlayerListener`, for the classes that `Player` stands on. */
export interface ListenerOf<Player> {
  /** Where Java passes a `Long`, `eventData` is a number of microseconds. */
  playerUpdate(player: Player, event: string, eventData: unknown): Outcome;
}

export const PLAYER_EVENTS = {
  STARTED: "started",
  STOPPED: "stopped",
  END_OF_MEDIA: "endOfMedia",
  DURATION_UPDATED: "durationUpdated",
  DEVICE_UNAVAILABLE: "deviceUnavailable",
  DEVICE_AVAILABLE: "deviceAvailable",
  VOLUME_CHANGED: "volumeChanged",
  ERROR: "error",
  CLOSED: "closed",
} as const;
