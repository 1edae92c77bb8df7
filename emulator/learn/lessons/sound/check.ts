import { Playback } from "../../../api/midp/media/Playback.ts";
import { Player } from "../../../api/midp/media/Player.ts";
import { SPEAKER } from "../../../api/midp/media/Speaker.ts";
import { plural } from "../../../handset/plural.ts";
import { point, scenario } from "../../checking/scenario.ts";
import type { Trial } from "../../checking/Trial.ts";

const playersOn = ({ phone }: Trial) =>
  [...SPEAKER.of(phone).playing].flatMap((sound) => (sound instanceof Playback && sound.player ? [sound.player] : []));

export const sound = scenario((launch) => {
  const phone = launch("motorola-e398");
  phone.advance(4000);
  const players = playersOn(phone);
  const plays = point("The tune plays", players.length > 0, {
    yes: "It was still looping after four seconds.",
    no: "Nothing was playing after four seconds. `startApp` should start a player that loops.",
  });
  if (!plays.passed) return [plays];

  phone.after("call");
  const isSilent = playersOn(phone).length === 0;
  const isReleased = phone.evaluate(() => players.every((player) => player.getState() < Player.PREFETCHED));
  phone.play("0:hangup 1000:call 2000:hangup", 3000);
  const { length } = playersOn(phone);
  return [
    plays,
    point("It gives the speaker back for a call", isSilent && isReleased, {
      yes: "No player held the speaker during the call.",
      no: isSilent
        ? "The tune stopped, but a stopped player still holds the speaker. Call `close`, or `deallocate`."
        : "A player was still playing during the call. Close it in `pauseApp`.",
    }),
    point("One tune plays after a call", length === 1, {
      yes: "`startApp` took the speaker again.",
      no: `After two calls it had ${plural(length, "player")} playing. Each \`startApp\` should start one, and each \`pauseApp\` close it.`,
    }),
  ];
});
