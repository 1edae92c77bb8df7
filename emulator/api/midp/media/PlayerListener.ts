import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import type { Player } from "./Player.ts";

export interface PlayerListener {
  /** Where Java passes a `Long`, `eventData` is a number of microseconds. */
  playerUpdate(player: Player, event: string, eventData: unknown): Outcome;
}

export const PlayerListener = {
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

declare({
  host: PlayerListener,
  java: `interface javax.microedition.media.PlayerListener @api(the media API)
    void playerUpdate(Player, String, Object) @callback`,
});
