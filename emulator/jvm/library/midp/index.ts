import type { HostTable } from "../../host/HostTable.ts";
import { CONNECTIONS } from "./connections.ts";
import { DISPLAY } from "./display.ts";
import { GAME } from "./game.ts";
import { GRAPHICS } from "./graphics.ts";
import { ITEMS } from "./items.ts";
import { MEDIA } from "./media.ts";
import { MIDLET } from "./midlet.ts";
import { PKI } from "./pki.ts";
import { RMS } from "./rms.ts";
import { SCREENS } from "./screens.ts";

export const MIDP: readonly HostTable[] = [
  MIDLET,
  DISPLAY,
  GRAPHICS,
  SCREENS,
  ITEMS,
  GAME,
  RMS,
  MEDIA,
  CONNECTIONS,
  PKI,
].flat();
