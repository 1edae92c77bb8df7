import { internal } from "../../cldc/internal.ts";
import { neededApi } from "../../cldc/requireApi.ts";
import { GameCanvas } from "../../midp/game/GameCanvas.ts";
import { LayerManager } from "../../midp/game/LayerManager.ts";
import { Sprite } from "../../midp/game/Sprite.ts";
import { TiledLayer } from "../../midp/game/TiledLayer.ts";

// `com.siemens.mp.color_game` is a draft of MIDP 2.0's game API, which Siemens shipped on its MIDP 1.0 phones.
// It is other code than a phone's MIDP classes, so it has none of their quirks.

export abstract class ColorGameCanvas extends GameCanvas {
  static readonly [neededApi] = "siemens";

  getKeyStates(): number {
    return this[internal].pollGameKeys();
  }
}

export class ColorSprite extends Sprite {
  static readonly [neededApi] = "siemens";
}

export class ColorTiledLayer extends TiledLayer {
  static readonly [neededApi] = "siemens";
}

export class ColorLayerManager extends LayerManager {
  static readonly [neededApi] = "siemens";

  constructor() {
    super();
    this[internal].movesLayers = false;
  }
}
