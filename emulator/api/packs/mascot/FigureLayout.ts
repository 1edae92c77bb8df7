import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { oneOf } from "../../../kernel/forms.ts";
import { aliases } from "../common/aliases.ts";
import { checkRange } from "../common/effects.ts";
import { AffineTrans, elementsOf } from "./AffineTrans.ts";
import { type Affine, UNMOVED } from "./engine/fixed.ts";
import { PROJECTIONS, type Projection, USUAL_LENS } from "./engine/Lens.ts";
import type { Scene } from "./engine/Scene.ts";

const FURTHEST = 32_767;
const MAX_INT = 2 ** 31 - 1;

/** It keeps the MIDlet's own matrices and their array, so a change to them counts from the next drawing on. */
export class FigureLayout {
  private view: AffineTrans;
  private views: readonly (AffineTrans | null)[] | null = null;
  private projection: Projection = "scale";
  /** The arguments of the last `setPerspective`. */
  private perspective = new Int32Array(4);
  private parallelWidth = 0;
  private parallelHeight = 0;

  constructor(
    view: AffineTrans | null = null,
    private scaleX = USUAL_LENS.scaleX,
    private scaleY = USUAL_LENS.scaleY,
    private centerX = 0,
    private centerY = 0,
  ) {
    this.view = view ?? this.newIdentity();
  }

  getAffineTrans(): AffineTrans {
    return this.view;
  }

  setAffineTrans(view: AffineTrans | null): void {
    this.view = view ?? this.newIdentity();
  }

  setAffineTransArray(views: readonly AffineTrans[]): void {
    for (const view of notNull(views, "the array")) notNull(view, "a matrix of the array");
    this.views = views;
  }

  selectAffineTrans(index: number): void {
    const views = this.views ?? [this.view];
    this.setAffineTrans(views[checkRange(index, 0, views.length - 1, "the matrix's index")]);
  }

  getScaleX(): number {
    return this.scaleX;
  }

  getScaleY(): number {
    return this.scaleY;
  }

  setScale(x: number, y: number): void {
    [this.projection, this.scaleX, this.scaleY] = ["scale", x, y];
  }

  getParallelWidth(): number {
    return this.parallelWidth;
  }

  getParallelHeight(): number {
    return this.parallelHeight;
  }

  setParallelSize(...sides: [width: number, height: number]): void {
    [this.parallelWidth, this.parallelHeight] = sides.map(checkSide);
    this.projection = "parallel size";
  }

  getCenterX(): number {
    return this.centerX;
  }

  getCenterY(): number {
    return this.centerY;
  }

  setCenter(x: number, y: number): void {
    [this.centerX, this.centerY] = [x, y];
  }

  setPerspective(near: number, far: number, ...spread: [angle: number] | [width: number, height: number]): void {
    checkRange(near, 1, FURTHEST - 1, "the near distance");
    checkRange(far, near + 1, FURTHEST, "the far distance");
    if (spread.length === 1) checkRange(spread[0], 1, 2047, "the angle");
    else spread.forEach(checkSide);
    this.perspective.set([near, far, ...spread]);
    this.projection = spread.length === 1 ? "angle" : "near size";
  }

  /** @internal */
  viewAt(index: number): Affine | undefined {
    const view = this.views?.[index];
    return view ? elementsOf(view) : undefined;
  }

  /** @internal */
  applyTo(scene: Scene, x: number, y: number): void {
    const { projection } = this;
    scene.view = elementsOf(this.view);
    [scene.centerX, scene.centerY] = [x + this.centerX, y + this.centerY];
    if (projection === "scale") scene.project(projection, [this.scaleX, this.scaleY]);
    else if (projection === "parallel size") scene.project(projection, [this.parallelWidth, this.parallelHeight]);
    else scene.project(projection, this.perspective);
  }

  protected newIdentity(): AffineTrans {
    return new AffineTrans(...UNMOVED);
  }
}

const checkSide = (side: number) => checkRange(side, 0, MAX_INT, "a side of the view");

/** What Motorola's class has too. */
export const LAYOUT_MEMBERS = `new()
    new(AffineTrans, int, int, int, int)
    AffineTrans getAffineTrans()
    void setAffineTrans(AffineTrans)
    int getScaleX()
    int getScaleY()
    void setScale(int, int)
    int getCenterX()
    int getCenterY()
    void setCenter(int, int)`;

declare({
  host: FigureLayout,
  java: `class com.mascotcapsule.micro3d.v3.FigureLayout @api(mascot-3d)
    ${LAYOUT_MEMBERS}
    void setAffineTransArray(AffineTrans[])
    void selectAffineTrans(int)
    int getParallelWidth()
    int getParallelHeight()
    void setParallelSize(int, int)
    void setPerspective(int, int, int)
    void setPerspective(int, int, int, int)`,
  natives: aliases<FigureLayout>({ "void setAffineTrans(AffineTrans[])": "setAffineTransArray" }),
  saved: {
    version: 1,
    fields: {
      view: "com.mascotcapsule.micro3d.v3.AffineTrans",
      views: "[Lcom/mascotcapsule/micro3d/v3/AffineTrans;|null",
      projection: oneOf(PROJECTIONS),
      perspective: "Int32Array",
      ...{ parallelWidth: "int", parallelHeight: "int", scaleX: "int", scaleY: "int", centerX: "int", centerY: "int" },
    },
    check: (layout: object) => Reflect.get(layout, "perspective").length === 4,
  },
});
