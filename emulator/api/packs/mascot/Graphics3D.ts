import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { type Box, boxAt, overlap } from "../../midp/game/Box.ts";
import type { Graphics } from "../../midp/lcdui/Graphics.ts";
import { Phone } from "../../midp/Phone.ts";
import { checkRange } from "../common/effects.ts";
import type { Effect3D } from "./Effect3D.ts";
import type { Bitmap } from "./engine/Bitmap.ts";
import { CODES } from "./engine/codes.ts";
import { runCommandList } from "./engine/commandList.ts";
import { DisplayList } from "./engine/DisplayList.ts";
import { Batch } from "./engine/primitives.ts";
import { Scene } from "./engine/Scene.ts";
import type { Figure } from "./Figure.ts";
import type { FigureLayout } from "./FigureLayout.ts";
import type { Texture } from "./Texture.ts";

const MOST_PRIMITIVES = 255;
/** What the host spends on each number that waits for a flush. */
const WORD_BYTES = 8;

type Textures = Texture | readonly (Texture | null)[] | null;
type Setting = [x: number, y: number, layout: FigureLayout, effect: Effect3D];
type PrimitiveArrays = [vertices: Int32Array, normals: Int32Array, texels: Int32Array, colors: Int32Array];

/** Positions are the destination's own. The translation of a Graphics moves its clip, and not what is drawn. */
export class Graphics3D {
  private target: Graphics | null = null;
  /** The target's clip when it was bound, and what a command list has left of that. */
  private boundClip = boxAt(0, 0, 0, 0);
  private clip: Box = this.boundClip;
  private readonly list = new DisplayList();
  /** The last that were given. They serve whatever comes with none, which the vendor's own samples rely on. */
  private textures: readonly (Texture | null)[] = [];
  private isDisposed = false;

  bind(g: Graphics): void {
    const { left, top, right, bottom } = notNull(g, "the Graphics").pen;
    if (this.isDisposed) return;
    if (this.target) throw new IllegalStateException("a Graphics is already bound");
    this.target = g;
    this.clip = this.boundClip = { left, top, right, bottom };
  }

  /** What has not been flushed is lost. */
  release(g: Graphics): void {
    if (notNull(g, "the Graphics") !== (this.target ?? g)) {
      throw new IllegalArgumentException("this is not the Graphics that is bound");
    }
    this.target = null;
    this.list.clear();
  }

  dispose(): void {
    this.isDisposed = true;
    if (this.target) this.release(this.target);
  }

  flush(): void {
    if (!this.isDisposed) this.list.flush(this.bound.pen.surface, this.clip);
  }

  drawFigure(figure: Figure, ...setting: Setting): void {
    this.renderFigure(figure, ...setting);
    this.flush();
  }

  renderFigure(figure: Figure, ...setting: Setting): void {
    notNull(figure, "the figure");
    this.render(setting, (scene) => figure.addTo(scene, this.bitmapsOf(figure.shownTextures)));
  }

  renderPrimitives(
    texture: Texture | null,
    ...rest: [...Setting, command: number, count: number, ...PrimitiveArrays]
  ): void {
    const [x, y, layout, effect, command, count, vertices, normals, texels, colors] = rest;
    const arrays = { vertices, normals, texels, colors };
    for (const [name, array] of Object.entries(arrays)) notNull(array, `the array of ${name}`);
    this.render([x, y, layout, effect], (scene) => {
      const batch = new Batch(command, checkRange(count, 1, MOST_PRIMITIVES, "the number of primitives"));
      batch.addTo(scene, arrays, this.bitmapsOf(texture)[0]);
    });
  }

  drawCommandList(textures: Textures, ...rest: [...Setting, Int32Array]): void {
    const [x, y, layout, effect, commands] = rest;
    notNull(commands, "the command list");
    const bitmaps = this.bitmapsOf(textures);
    this.render([x, y, layout, effect], (scene) =>
      runCommandList(scene, commands, {
        x,
        y,
        textureAt: (index) => bitmaps[index],
        viewAt: (index) => layout.viewAt(index),
        clip: (box) => {
          this.clip = overlap(this.boundClip, box);
        },
        flush: () => this.flush(),
      }),
    );
  }

  private get bound(): Graphics {
    if (!this.target) throw new IllegalStateException("no Graphics is bound");
    return this.target;
  }

  private bitmapsOf(given: Textures): (Bitmap | undefined)[] {
    const textures = [given ?? []].flat();
    if (textures.length > 0) this.textures = textures;
    return this.textures.map((texture) => texture?.bitmap);
  }

  private render([x, y, layout, effect]: Setting, add: (scene: Scene) => void): void {
    notNull(layout, "the layout");
    notNull(effect, "the effect");
    if (this.isDisposed) return;
    const { list } = this;
    const scene = new Scene(list, this.bound.bounds);
    layout.applyTo(scene, x, y);
    effect.applyTo(scene);
    const before = list.words.length;
    add(scene);
    Phone.current().allocating(WORD_BYTES * Math.max(0, list.words.length - before));
  }
}

declare({
  host: Object.assign(Graphics3D, CODES),
  java: `class com.mascotcapsule.micro3d.v3.Graphics3D @api(mascot-3d) @cost(60)
    new()
    void bind(Graphics)
    void release(Graphics)
    void dispose()
    void flush()
    void drawFigure(Figure, int, int, FigureLayout, Effect3D)
    void renderFigure(Figure, int, int, FigureLayout, Effect3D)
    void renderPrimitives(Texture, int, int, FigureLayout, Effect3D, int, int, int[], int[], int[], int[])
    void drawCommandList(Texture, int, int, FigureLayout, Effect3D, int[])
    void drawCommandList(Texture[], int, int, FigureLayout, Effect3D, int[])`,
  saved: {
    version: 1,
    fields: {
      target: "Graphics|null",
      boundClip: "Edges",
      clip: "Edges",
      list: "MascotDisplayList",
      textures: "List<com.mascotcapsule.micro3d.v3.Texture|null>",
      isDisposed: "boolean",
    },
  },
});
