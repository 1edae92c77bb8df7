import { boxesOf } from "../../api/midp/io/Mailbox.ts";
import type { Handset } from "../../handset/Handset.ts";
import type { Waiting } from "./protocol.ts";

/** Whether nothing more can happen on this phone. */
export const isSpent = ({ state, isOnStandby }: Handset) => state === "destroyed" && !isOnStandby;

export function waitingOf(handset: Handset): Waiting | undefined {
  if (handset.state !== "destroyed") return undefined;
  const wait = handset.ownWake - handset.time;
  // Rounded, so that it stays the same from step to step.
  const alarm = wait < Infinity ? Math.round((Date.now() + wait) / 250) * 250 : undefined;
  return { alarm, boxes: handset.isOnStandby ? boxesOf(handset.phone) : [] };
}
