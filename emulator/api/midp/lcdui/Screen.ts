import { internal } from "../../cldc/internal.ts";
import { Displayable } from "./Displayable.ts";
import type { ScreenView } from "./screens/ScreenView.ts";

/** A Displayable that the phone draws and works by itself. */
export abstract class Screen extends Displayable {
  /** @internal */
  abstract readonly [internal]: ScreenView;
}
