import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { aliases } from "../common/aliases.ts";
import { checkRange } from "../common/effects.ts";
import { Motion } from "./engine/Motion.ts";
import { type FileSource, fileOf } from "./files.ts";

export class ActionTable {
  private motion: Motion | undefined;

  constructor(source: FileSource) {
    this.motion = new Motion(fileOf(source));
  }

  getNumActions(): number {
    return this.motion?.actionCount ?? 0;
  }

  /** A frame is 65,536. */
  getNumFrames(action: number): number {
    return this.motionWith(action).lastFrameOf(action);
  }

  dispose(): void {
    this.motion = undefined;
  }

  /** @internal */
  motionWith(action: number): Motion {
    if (!this.motion) throw new IllegalArgumentException("the action table has been disposed of");
    checkRange(action, 0, this.motion.actionCount - 1, "the action");
    return this.motion;
  }
}

/** Deprecated here, and the only names that Motorola's class has. */
export const ACTION_OLD_NAMES = aliases<ActionTable>({
  "int getNumAction()": "getNumActions",
  "int getNumFrame(int)": "getNumFrames",
});

declare({
  host: ActionTable,
  java: `class com.mascotcapsule.micro3d.v3.ActionTable @api(mascot-3d)
    new(byte[])
    new(String) throws IOException
    int getNumActions()
    int getNumFrames(int)
    void dispose()`,
  natives: ACTION_OLD_NAMES,
  saved: { version: 1, fields: { motion: "MascotMotion?" } },
});
