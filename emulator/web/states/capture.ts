import { toBase64 } from "@exodus/bytes/base64.js";
import type { Handset } from "../../handset/Handset.ts";
import { encodePng } from "../../handset/pictures.ts";
import { saveState } from "../../handset/state/states.ts";
import type { Capture } from "./protocol.ts";

/** A call hides the game, so a state that is saved during one takes the picture from `beforeCall`. */
export function capture(handset: Handset, beforeCall: string | undefined): Capture {
  const thumbnail = (handset.inCall && beforeCall) || `data:image/png;base64,${toBase64(encodePng(handset.lcd()))}`;
  const names = [handset, handset.other].flatMap((one) => one?.profile.name ?? []);
  return { file: saveState(handset), handset: names.join(" and "), thumbnail };
}
