import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Player } from "./Player.ts";
import { type ListenerOf, PLAYER_EVENTS } from "./playerEvents.ts";

export interface PlayerListener extends ListenerOf<Player> {}

export const PlayerListener = PLAYER_EVENTS;

declare({
  host: PlayerListener,
  java: `interface javax.microedition.media.PlayerListener @api(the media API)
    void playerUpdate(Player, String, Object) @callback`,
});
