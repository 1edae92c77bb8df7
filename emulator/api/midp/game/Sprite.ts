import { declare } from "../../../jvm/declarations/ApiClass.ts";
import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  IndexOutOfBoundsException,
} from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { requireConstructor } from "../../cldc/levels.ts";
import type { Graphics } from "../lcdui/Graphics.ts";
import type { Image } from "../lcdui/Image.ts";
import { checkTransform, type IntArray } from "../lcdui/pixelArguments.ts";
import { boxAt, isEmpty, overlap } from "./Box.ts";
import { Layer } from "./Layer.ts";
import { Sheet } from "./Sheet.ts";
import { SpriteState } from "./SpriteState.ts";
import type { TiledLayer } from "./TiledLayer.ts";
import { TileGrid } from "./TileGrid.ts";

export class Sprite extends Layer {
  static readonly TRANS_NONE = 0;
  static readonly TRANS_ROT90 = 5;
  static readonly TRANS_ROT180 = 3;
  static readonly TRANS_ROT270 = 6;
  static readonly TRANS_MIRROR = 2;
  static readonly TRANS_MIRROR_ROT90 = 7;
  static readonly TRANS_MIRROR_ROT180 = 1;
  static readonly TRANS_MIRROR_ROT270 = 4;

  /** @internal */
  readonly [internal]: SpriteState;

  constructor(imageOrOriginal: Image | Sprite);
  constructor(image: Image, frameWidth: number, frameHeight: number);
  constructor(source: Image | Sprite, frameWidth?: number, frameHeight = 0) {
    super();
    requireConstructor(new.target);
    if (source instanceof Sprite) {
      this[internal] = Object.assign(new SpriteState(source[internal].sheet), source[internal]);
    } else if (frameWidth === undefined) this[internal] = singleFrame(source);
    else this[internal] = new SpriteState(new Sheet(source, frameWidth, frameHeight, "Sprite"));
  }

  setImage(img: Image, frameWidth: number, frameHeight: number): void {
    this[internal].reshape(new Sheet(img, frameWidth, frameHeight, "Sprite.setImage"), this[internal].transform);
  }

  setTransform(transform: number): void {
    this[internal].reshape(this[internal].sheet, checkTransform(asInt(transform, "Sprite.setTransform")));
  }

  defineReferencePixel(x: number, y: number): void {
    this[internal].referenceX = asInt(x, "Sprite.defineReferencePixel");
    this[internal].referenceY = asInt(y, "Sprite.defineReferencePixel");
  }

  setRefPixelPosition(x: number, y: number): void {
    this[internal].placeRefPixel(asInt(x, "Sprite.setRefPixelPosition"), asInt(y, "Sprite.setRefPixelPosition"));
  }

  getRefPixelX(): number {
    return this[internal].refPixelX;
  }

  getRefPixelY(): number {
    return this[internal].refPixelY;
  }

  setFrameSequence(sequence: IntArray | null): void {
    const state = this[internal];
    const frames = sequence ? Int32Array.from(sequence, (frame) => asInt(frame, "Sprite.setFrameSequence")) : null;
    if (frames?.length === 0) throw new IllegalArgumentException("the frame sequence is empty");
    const { count } = state.sheet;
    const stray = frames?.find((frame) => frame < 0 || frame >= count);
    if (stray !== undefined) throw new ArrayIndexOutOfBoundsException(`there is no frame ${stray} among ${count}`);
    state.sequence = frames;
    state.sequenceIndex = 0;
  }

  getFrameSequenceLength(): number {
    return this[internal].sequenceLength;
  }

  getRawFrameCount(): number {
    return this[internal].sheet.count;
  }

  setFrame(sequenceIndex: number): void {
    const state = this[internal];
    const index = asInt(sequenceIndex, "Sprite.setFrame");
    if (index < 0 || index >= state.sequenceLength) {
      throw new IndexOutOfBoundsException(`there is no entry ${index} in a sequence of ${state.sequenceLength} frames`);
    }
    state.sequenceIndex = index;
  }

  getFrame(): number {
    return this[internal].sequenceIndex;
  }

  nextFrame(): void {
    const state = this[internal];
    state.sequenceIndex = (state.sequenceIndex + 1) % state.sequenceLength;
  }

  prevFrame(): void {
    const state = this[internal];
    state.sequenceIndex = (state.sequenceIndex || state.sequenceLength) - 1;
  }

  paint(g: Graphics): void {
    notNull(g, "the Graphics");
    const { visible, sheet, frame, transform, x, y } = this[internal];
    if (!visible) return;
    const { image, width, height } = sheet;
    g.placeImage(image, sheet.leftOf(frame), sheet.topOf(frame), width, height, transform, x, y, 0, "Sprite.paint");
  }

  defineCollisionRectangle(x: number, y: number, width: number, height: number): void {
    const member = "Sprite.defineCollisionRectangle";
    width = asInt(width, member);
    height = asInt(height, member);
    if (width < 0 || height < 0) throw new IllegalArgumentException(`a rectangle cannot be ${width}×${height}`);
    this[internal].collisionRectangle = boxAt(asInt(x, member), asInt(y, member), width, height);
  }

  collidesWith(layer: Sprite | TiledLayer, pixelLevel: boolean): boolean;
  collidesWith(image: Image, x: number, y: number, pixelLevel: boolean): boolean;
  collidesWith(target: Sprite | TiledLayer | Image, second: number | boolean, y = 0, last = false): boolean {
    if (target instanceof Layer) return collide(this[internal], target[internal], Boolean(second));
    const picture = singleFrame(notNull(target, "what to collide with"));
    picture.move(asInt(Number(second), "Sprite.collidesWith"), asInt(y, "Sprite.collidesWith"));
    return collide(this[internal], picture, last);
  }
}

function singleFrame(image: Image): SpriteState {
  const { width, height } = notNull(image, "the image").surface;
  return new SpriteState(new Sheet(image, width, height, "Sprite"));
}

function collide(sprite: SpriteState, other: SpriteState | TileGrid, pixelLevel: boolean): boolean {
  if (!sprite.visible || !other.visible) return false;
  const isGrid = other instanceof TileGrid;
  const shared = overlap(sprite.collisionBox, isGrid ? other.bounds : other.collisionBox);
  if (isEmpty(shared)) return false;
  if (isGrid && !pixelLevel) return other.hasTileIn(shared);
  return !pixelLevel || sprite.touches(other, shared);
}

declare({
  host: Sprite,
  java: `class javax.microedition.lcdui.game.Sprite extends Layer @api(MIDP 2.0)
    new(Image)
    new(Image, int, int)
    new(Sprite)
    void defineReferencePixel(int, int)
    void setRefPixelPosition(int, int)
    int getRefPixelX()
    int getRefPixelY()
    void setFrame(int)
    final int getFrame()
    int getRawFrameCount()
    int getFrameSequenceLength()
    void nextFrame()
    void prevFrame()
    void setFrameSequence(int[])
    void setImage(Image, int, int)
    void defineCollisionRectangle(int, int, int, int)
    void setTransform(int)
    final boolean collidesWith(Sprite, boolean)
    final boolean collidesWith(TiledLayer, boolean)
    final boolean collidesWith(Image, int, int, boolean)
    final void paint(Graphics) @cost(50) @overridable`,
  saved: { version: 1, fields: { [internal]: "SpriteState" } },
});
