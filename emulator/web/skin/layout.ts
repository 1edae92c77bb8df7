import type { Profile } from "../../handset/profile/Profile.ts";

export interface Size {
  width: number;
  height: number;
}

/** The space on offer in CSS pixels, and how many device pixels make one. */
export interface Room extends Size {
  pixelRatio: number;
}

/** Scales are CSS pixels for each pixel of the LCD, or each unit of the skin. */
export type Layout =
  | { type: "phone"; skinScale: number; lcdScale: number }
  | { type: "beside"; skinScale: number; lcdScale: number; zoomScale: number }
  | { type: "stacked"; skinScale: number; zoomScale: number; keysTop: number };

/** What the frame of the enlarged screen and the gap beside it take, in CSS pixels. */
const ZOOM_FRAME = 24;
const GAP = 32;

/** The least scale of a phone that makes way for an enlarged screen. */
const SMALLEST_PHONE = 0.6;

/** The space over the highest key in the close-up, in units of the skin. */
const ABOVE_KEYS = 12;

/**
 * The largest scale up to `limit` at which an LCD pixel is a whole number of device pixels.
 * An LCD that has to shrink is fitted instead, since the next whole scale would be far smaller.
 */
export function crisp(limit: number, pixelRatio: number): number {
  return (limit >= 1 && Math.floor(limit * pixelRatio + 1e-6) / pixelRatio) || limit;
}

export const fit = (size: Size, width: number, height: number) =>
  Math.max(0.1, Math.min(width / size.width, height / size.height));

type Handset = Pick<Profile, "screen" | "skin">;

/** Sizes the phone. `zoomed` adds a large screen beside it or, where there is no room, puts one over its keys. */
export function layOut(handset: Handset, room: Room, zoomed: boolean): Layout {
  const whole = { type: "phone", ...sizePhone(handset, room, true) } as const;
  if (!zoomed) return whole;
  // In a wide room, a tall screen may already be as large as whole pixels allow.
  const isLargest =
    room.width > room.height && whole.lcdScale >= crisp(room.height / handset.screen.height, room.pixelRatio);
  return layOutBeside(handset, room) ?? (isLargest ? whole : layOutStacked(handset, room));
}

/** The LCD may be a little larger than its place in the skin, or, for the sake of `largeKeys`, a little smaller. */
function sizePhone({ screen, skin }: Handset, { width, height, pixelRatio }: Room, largeKeys: boolean) {
  const { scale, margin } = skin.screen;
  const slack = 1 + (2 * margin) / (scale * Math.max(screen.width, screen.height));
  const largest = fit(skin.body, width, height);
  const limit = largest * scale * slack;
  const lcdScale = limit < 1 ? largest * scale : crisp(limit, pixelRatio);
  return { lcdScale, skinScale: Math.min(largest, (lcdScale / scale) * (largeKeys ? slack : 1)) };
}

function layOutBeside(handset: Handset, room: Room): Layout | undefined {
  const { screen, skin } = handset;
  const shared = room.width - GAP - ZOOM_FRAME;
  const phone = sizePhone(handset, room, false);
  // Only if the phone at its full size leaves no room does it shrink.
  for (const skinScale of [phone.skinScale, SMALLEST_PHONE]) {
    const spare = shared - skin.body.width * skinScale;
    const zoomScale = crisp(fit(screen, spare, room.height - ZOOM_FRAME), room.pixelRatio);
    if (zoomScale <= phone.lcdScale) continue;
    const rest = { ...room, width: shared - screen.width * zoomScale };
    return { type: "beside", ...sizePhone(handset, rest, false), zoomScale };
  }
  return undefined;
}

function layOutStacked({ screen, skin }: Handset, { width, height, pixelRatio }: Room): Layout {
  const { body, softKeys, callKeys, separateKeys, navigation, keypad } = skin;
  const tops = [softKeys, callKeys, keypad, ...Object.values(separateKeys)].flatMap((patch) => patch?.y ?? []);
  if (navigation) tops.push(navigation.y - (navigation.style === "joystick" ? navigation.radius : 0));
  const keysTop = Math.min(...tops) - ABOVE_KEYS;
  const keys = { width: body.width, height: body.height - keysTop };
  // A full keypad keeps over a third of the height, to stay large enough for thumbs.
  const forKeys = Math.min(height * 0.36, keypad ? height : keys.height);
  const zoomScale = crisp(fit(screen, width, height - forKeys), pixelRatio);
  return {
    type: "stacked",
    skinScale: fit(keys, width, height - screen.height * zoomScale - ZOOM_FRAME),
    zoomScale,
    keysTop,
  };
}
