import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { GameCanvas } from "../../midp/game/GameCanvas.ts";
import { LayerManager } from "../../midp/game/LayerManager.ts";
import { Sprite } from "../../midp/game/Sprite.ts";
import { TiledLayer } from "../../midp/game/TiledLayer.ts";

// `com.siemens.mp.color_game` is a draft of MIDP 2.0's game API, which Siemens shipped on its MIDP 1.0 phones.
// It is other code than a phone's MIDP classes, so it has none of their quirks.

export abstract class ColorGameCanvas extends GameCanvas {
  getKeyStates(): number {
    return this[internal].pollGameKeys();
  }
}

export class ColorSprite extends Sprite {}

export class ColorTiledLayer extends TiledLayer {}

export class ColorLayerManager extends LayerManager {
  constructor() {
    super();
    this[internal].movesLayers = false;
  }
}

declare({
  host: ColorGameCanvas,
  java: `abstract class com.siemens.mp.color_game.GameCanvas extends Canvas @api(siemens)
    static final int UP_PRESSED, DOWN_PRESSED, LEFT_PRESSED, RIGHT_PRESSED, FIRE_PRESSED, GAME_A_PRESSED
    static final int GAME_B_PRESSED, GAME_C_PRESSED, GAME_D_PRESSED
    protected new(boolean)
    protected Graphics getGraphics()
    int getKeyStates()
    void flushGraphics(int, int, int, int) @cost(2000) @blocks
    void flushGraphics() @cost(2000) @blocks
    void paint(Graphics) @callback`,
});

declare({
  host: ColorLayerManager,
  java: `class com.siemens.mp.color_game.LayerManager @api(siemens)
    new()
    void append(Layer)
    void insert(Layer, int)
    Layer getLayerAt(int)
    int getSize()
    void remove(Layer)
    void setViewWindow(int, int, int, int)
    void paint(Graphics, int, int) @cost(2000)`,
});

declare({
  java: `abstract class com.siemens.mp.color_game.Layer @api(siemens)
    void setPosition(int, int)
    void move(int, int)
    final int getX()
    final int getY()
    final int getWidth()
    final int getHeight()
    void setVisible(boolean)
    final boolean isVisible()
    abstract void paint(Graphics) @overridable`,
});

declare({
  host: ColorTiledLayer,
  java: `class com.siemens.mp.color_game.TiledLayer extends Layer @api(siemens)
    new(int, int, Image, int, int)
    int createAnimatedTile(int)
    void setAnimatedTile(int, int)
    int getAnimatedTile(int)
    void setCell(int, int, int)
    int getCell(int, int)
    void fillCells(int, int, int, int, int)
    final int getCellWidth()
    final int getCellHeight()
    final int getColumns()
    final int getRows()
    void setStaticTileSet(Image, int, int)
    final void paint(Graphics) @cost(2000) @overridable`,
});

declare({
  host: ColorSprite,
  java: `class com.siemens.mp.color_game.Sprite extends Layer @api(siemens)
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
    boolean collidesWith(Sprite, boolean)
    boolean collidesWith(TiledLayer, boolean)
    boolean collidesWith(Image, int, int, boolean)
    final void paint(Graphics) @cost(50) @overridable`,
  natives: {
    "void setCollisionRectangle(int, int, int, int)": (self, x, y, width, height) =>
      self.defineCollisionRectangle(x, y, width, height),
  },
});
