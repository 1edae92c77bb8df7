import { GameCanvas } from "../../../api/midp/game/GameCanvas.ts";
import { Layer } from "../../../api/midp/game/Layer.ts";
import { LayerManager } from "../../../api/midp/game/LayerManager.ts";
import { Sprite } from "../../../api/midp/game/Sprite.ts";
import { TiledLayer } from "../../../api/midp/game/TiledLayer.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { costing, DRAWING_COST, FRAME_COST } from "./pace.ts";

export const GAME: readonly HostTable[] = [
  {
    name: "javax/microedition/lcdui/game/GameCanvas",
    isAbstract: true,
    host: GameCanvas,
    extends: "Canvas",
    api: "MIDP 2.0",
    members: ["new(boolean)", "Graphics getGraphics()", "int getKeyStates()"],
    blocking: ["void flushGraphics(int, int, int, int)", "void flushGraphics()"],
    callbacks: ["void paint(Graphics)"],
    natives: {
      "void flushGraphics(int, int, int, int)": costing(FRAME_COST, GameCanvas.prototype.flushGraphics),
      "void flushGraphics()": costing(FRAME_COST, GameCanvas.prototype.flushGraphics),
    },
  },
  {
    name: "javax/microedition/lcdui/game/Layer",
    isAbstract: true,
    host: Layer,
    api: "MIDP 2.0",
    members: [
      "void setPosition(int, int)",
      "void move(int, int)",
      "int getX()",
      "int getY()",
      "int getWidth()",
      "int getHeight()",
      "void setVisible(boolean)",
      "boolean isVisible()",
    ],
    overridable: ["void paint(Graphics)"],
  },
  {
    name: "javax/microedition/lcdui/game/Sprite",
    host: Sprite,
    extends: "Layer",
    api: "MIDP 2.0",
    members: [
      "new(Image)",
      "new(Image, int, int)",
      "new(Sprite)",
      "void defineReferencePixel(int, int)",
      "void setRefPixelPosition(int, int)",
      "int getRefPixelX()",
      "int getRefPixelY()",
      "void setFrame(int)",
      "int getFrame()",
      "int getRawFrameCount()",
      "int getFrameSequenceLength()",
      "void nextFrame()",
      "void prevFrame()",
      "void setFrameSequence(int[])",
      "void setImage(Image, int, int)",
      "void defineCollisionRectangle(int, int, int, int)",
      "void setTransform(int)",
      "boolean collidesWith(Sprite, boolean)",
      "boolean collidesWith(TiledLayer, boolean)",
      "boolean collidesWith(Image, int, int, boolean)",
    ],
    overridable: ["void paint(Graphics)"],
    natives: {
      "void paint(Graphics)": costing(DRAWING_COST, Sprite.prototype.paint),
    },
  },
  {
    name: "javax/microedition/lcdui/game/TiledLayer",
    host: TiledLayer,
    extends: "Layer",
    api: "MIDP 2.0",
    members: [
      "new(int, int, Image, int, int)",
      "int createAnimatedTile(int)",
      "void setAnimatedTile(int, int)",
      "int getAnimatedTile(int)",
      "void setCell(int, int, int)",
      "int getCell(int, int)",
      "void fillCells(int, int, int, int, int)",
      "int getCellWidth()",
      "int getCellHeight()",
      "int getColumns()",
      "int getRows()",
      "void setStaticTileSet(Image, int, int)",
    ],
    overridable: ["void paint(Graphics)"],
    natives: {
      "void paint(Graphics)": costing(FRAME_COST, TiledLayer.prototype.paint),
    },
  },
  {
    name: "javax/microedition/lcdui/game/LayerManager",
    host: LayerManager,
    api: "MIDP 2.0",
    members: [
      "new()",
      "void append(Layer)",
      "void insert(Layer, int)",
      "Layer getLayerAt(int)",
      "int getSize()",
      "void remove(Layer)",
      "void setViewWindow(int, int, int, int)",
    ],
    natives: {
      "void paint(Graphics, int, int)": costing(FRAME_COST, LayerManager.prototype.paint),
    },
  },
];
