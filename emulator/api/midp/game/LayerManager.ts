import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { Int } from "../../cldc/Int.ts";
import { requireConstructor } from "../../cldc/levels.ts";
import type { Graphics } from "../lcdui/Graphics.ts";
import { Phone } from "../Phone.ts";
import type { Layer } from "./Layer.ts";

/** The layers, nearest first, and the view window on them. */
export class Scene {
  readonly layers: Layer[] = [];
  x = 0;
  y = 0;
  width: number = Int.MAX_VALUE;
  height: number = Int.MAX_VALUE;
  /** Whether the window stays at the origin, and the layers move under it instead. */
  movesLayers = Phone.current().hasQuirk("view-window-moves-layers");

  remove(layer: Layer): void {
    const index = this.layers.indexOf(notNull(layer, "the layer"));
    if (index >= 0) this.layers.splice(index, 1);
  }

  checkIndex(index: number, last: number): number {
    if (index >= 0 && index <= last) return index;
    throw new IndexOutOfBoundsException(`there is no index ${index} among ${this.layers.length} layers`);
  }

  paint(g: Graphics, atX: number, atY: number): void {
    const left = this.movesLayers ? 0 : this.x;
    const top = this.movesLayers ? 0 : this.y;
    g.clipRect(atX, atY, this.width, this.height);
    g.translate(atX - left, atY - top);
    for (let index = this.layers.length - 1; index >= 0; index--) {
      // A game's own paint may have removed layers.
      const layer = this.layers.at(index);
      if (!layer?.[internal].visible) continue;
      const { x, y, width, height } = layer[internal];
      if (x < left + this.width && y < top + this.height && x + width > left && y + height > top) layer.paint(g);
    }
  }
}

export class LayerManager {
  /** @internal */
  readonly [internal] = new Scene();

  constructor() {
    requireConstructor(new.target);
  }

  append(l: Layer): void {
    this[internal].remove(l);
    this[internal].layers.push(l);
  }

  insert(l: Layer, index: number): void {
    const scene = this[internal];
    notNull(l, "the layer");
    index = scene.checkIndex(asInt(index, "LayerManager.insert"), scene.layers.length);
    scene.remove(l);
    scene.layers.splice(index, 0, l);
  }

  remove(l: Layer): void {
    this[internal].remove(l);
  }

  getLayerAt(index: number): Layer {
    const scene = this[internal];
    return scene.layers[scene.checkIndex(asInt(index, "LayerManager.getLayerAt"), scene.layers.length - 1)];
  }

  getSize(): number {
    return this[internal].layers.length;
  }

  setViewWindow(x: number, y: number, width: number, height: number): void {
    const scene = this[internal];
    const member = "LayerManager.setViewWindow";
    x = asInt(x, member);
    y = asInt(y, member);
    width = asInt(width, member);
    height = asInt(height, member);
    if (width < 0 || height < 0) throw new IllegalArgumentException(`a view window cannot be ${width}×${height}`);
    if (scene.movesLayers) for (const layer of scene.layers) layer[internal].move(scene.x - x, scene.y - y);
    scene.x = x;
    scene.y = y;
    scene.width = width;
    scene.height = height;
  }

  paint(g: Graphics, x: number, y: number): void {
    const originX = notNull(g, "the Graphics").getTranslateX();
    const originY = g.getTranslateY();
    const clipX = g.getClipX();
    const clipY = g.getClipY();
    const clipWidth = g.getClipWidth();
    const clipHeight = g.getClipHeight();
    try {
      this[internal].paint(g, asInt(x, "LayerManager.paint"), asInt(y, "LayerManager.paint"));
    } finally {
      g.translate(originX - g.getTranslateX(), originY - g.getTranslateY());
      g.setClip(clipX, clipY, clipWidth, clipHeight);
    }
  }
}

declare({
  host: LayerManager,
  java: `class javax.microedition.lcdui.game.LayerManager @api(MIDP 2.0)
    new()
    void append(Layer)
    void insert(Layer, int)
    Layer getLayerAt(int)
    int getSize()
    void remove(Layer)
    void setViewWindow(int, int, int, int)
    void paint(Graphics, int, int) @cost(2000)`,
  saved: { version: 1, fields: { [internal]: "Scene" } },
});

saveAs("Scene", Scene, {
  version: 1,
  fields: { layers: "List<Layer>", x: "int", y: "int", width: "count", height: "count", movesLayers: "boolean" },
});
