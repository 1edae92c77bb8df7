import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Background } from "./Background.ts";
import type { Camera } from "./Camera.ts";
import { Group, isRoot } from "./Group.ts";
import type { NodeState } from "./Node.ts";
import { addFields, type Object3D, references } from "./Object3D.ts";

export interface WorldState extends NodeState {
  camera: Camera | null;
  background: Background | null;
}

export class World extends Group {
  /** @internal */
  declare readonly [internal]: WorldState;

  constructor() {
    super();
    addFields<World>(this, { camera: null, background: null });
  }

  /** @internal */
  [isRoot](): boolean {
    return true;
  }

  /** @internal */
  [references](): readonly (Object3D | null)[] {
    return [...super[references](), this[internal].camera, this[internal].background];
  }

  setBackground(background: Background | null): void {
    this[internal].background = background ?? null;
  }

  getBackground(): Background | null {
    return this[internal].background;
  }

  setActiveCamera(camera: Camera): void {
    this[internal].camera = notNull(camera, "the camera");
  }

  getActiveCamera(): Camera | null {
    return this[internal].camera;
  }
}

declare({
  host: World,
  java: `class javax.microedition.m3g.World extends Group @api(jsr184)
    new()
    void setBackground(Background)
    Background getBackground()
    void setActiveCamera(Camera)
    Camera getActiveCamera()`,
  saved: {
    version: 1,
    fields: { [internal]: { camera: "Camera|null", background: "Background|null" } },
  },
});
